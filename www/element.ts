// Registers <path-puzzle>, on the embed build of the core.

import { PathPuzzle } from './element/puzzle.js';
import initialize, { restart, Stage } from './generated/embed.js';
import address from './generated/embed_bg.wasm?url&no-inline';
import { loader } from './shared/loader.js';
import { isSupported } from './shared/support.js';

export type { Words } from './words/speaker.js';
export { PathPuzzle };

declare global {
  interface HTMLElementTagNameMap {
    'path-puzzle': PathPuzzle;
  }
}

PathPuzzle.core = { load: loader(initialize, address), restart, Stage };
// Where the element is left undefined, the text inside it stays visible.
if (isSupported() && !customElements.get('path-puzzle')) customElements.define('path-puzzle', PathPuzzle);
