// A worker that turns a large board's text into its code, which would hold the page up.

import { loadCore } from '../core.js';
import { encode } from '../generated/pathplay.js';

self.onmessage = async ({ data }: MessageEvent<string>) => {
  await loadCore();
  postMessage(encode(data, []));
};
