// The full build of the core, which the API and the playground share.

import initialize from '../generated/full.js';
import address from '../generated/full_bg.wasm?url&no-inline';
import { loader } from '../shared/loader.js';

export const loadCore = loader(initialize, address);
