// A worker that turns a large board's text into its code or its picture, which would hold the page up.

import { loadCore } from '../api/core.js';
import { encode, type SvgOptions, toSvg } from '../generated/full.js';

self.onmessage = async ({ data: { text, picture } }: MessageEvent<{ text: string; picture?: SvgOptions }>) => {
  const made = loadCore().then(() => (picture ? toSvg(text, picture) : encode(text, undefined)));
  postMessage(await made.catch(() => undefined));
};
