// A worker that turns a large board's text into its code, which would hold the page up.

import { loadCore } from '../api/core.js';
import { encode } from '../generated/full.js';

self.onmessage = async ({ data }: MessageEvent<string>) => {
  const code = loadCore().then(() => encode(data, undefined));
  postMessage(await code.catch(() => undefined));
};
