// The playground's build of the core.

import initialize from '../generated/playground.js';
import address from '../generated/playground_bg.wasm?url&no-inline';
import { loader } from '../loader.js';

export const loadCore = loader(initialize, address);
