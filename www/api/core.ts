// The full build of the core, which the API and the playground share.

import initialize from '../generated/full.js';
import address from '../generated/full_bg.wasm?url&no-inline';
import { loader } from '../shared/loader.js';

async function read(address: string): Promise<Response | BufferSource> {
  // Node cannot fetch a file, and bundlers would trip over an import of its file system.
  if (address.startsWith('file:')) return process.getBuiltinModule('node:fs').readFileSync(new URL(address));
  return fetch(address);
}

export const loadCore = loader(initialize, address, read);
