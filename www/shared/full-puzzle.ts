// <path-puzzle> on the full build, so that a page that also calls the API fetches one wasm.

import { loadCore } from '../api/core.js';
import { PathPuzzle } from '../element/puzzle.js';
import { restart, Stage } from '../generated/full.js';

export class FullPuzzle extends PathPuzzle {
  static override core = { load: loadCore, restart, Stage };
}
