// What an element needs of the Rust core, whichever builds of it the page has.

import type { Stage } from '../generated/whole.js';

/** A mode, or `whole` for the build that also words errors. */
export type Need = 'watch' | 'edit' | 'play' | 'search' | 'whole';

export interface Core {
  /** Of the fullest build that has been loaded. */
  Stage?: typeof Stage;
  has(need: Need): boolean;
  /** Resolves when it has. */
  load(need: Need): Promise<unknown>;
}
