// A worker that turns a large board's text into its code, which would hold the page up.

import { encode } from '../generated/playground.js';
import { loadCore } from './core.js';

self.onmessage = async ({ data }: MessageEvent<string>) => {
  await loadCore();
  postMessage(encode(data, []));
};
