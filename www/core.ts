// The whole core, for the API and the playground.

import initialize from './generated/pathplay.js';
import address from './generated/pathplay_bg.wasm?url&no-inline';
import { loader } from './loader.js';

export const loadCore = loader(initialize, address);
