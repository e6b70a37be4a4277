// Registers <path-puzzle>, on the lighter builds of the core.

import { builds } from './element/builds.js';
import { Holder } from './element/holder.js';
import { PathPuzzle } from './element/puzzle.js';

export type { Words } from './words/speaker.js';
export { PathPuzzle };

declare global {
  interface HTMLElementTagNameMap {
    'path-puzzle': PathPuzzle;
  }
}

Holder.core = builds;
// On a server there is nothing to register with.
if (globalThis.customElements && !customElements.get('path-puzzle')) customElements.define('path-puzzle', PathPuzzle);
