// What an element needs of the Rust core, whichever builds of it the page has.

import type { Stage } from '../generated/whole.js';

/** A mode, or `whole` for the build that also words errors. */
export type Need = 'watch' | 'edit' | 'play' | 'search' | 'whole';

export interface Core {
  /** The stage of a loaded build that meets the need. */
  find(need: Need): typeof Stage | undefined;
  /** Resolves when there is one. */
  load(need: Need): Promise<unknown>;
}
