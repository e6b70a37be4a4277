// The playground's one element.

import { find } from '../shared/page.js';
import type { StudioPuzzle } from './element.js';

/** Past this many cells a board's text is not laid out, and its link is made only when the user pauses. */
export const LARGE = 40_000;

export const puzzle = find<StudioPuzzle>('path-puzzle');
