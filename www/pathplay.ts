// The API. It runs in browsers, workers and Node, and touches no browser global when imported.

import * as core from './generated/pathplay.js';
import address from './generated/pathplay_bg.wasm?url&no-inline';
import type { Analysis, Code, Solution, Verdict } from './generated/types.js';
import { loader } from './loader.js';
import { flatten, seeded, wrong } from './options.js';

export type {
  Analysis,
  IceAnalysis,
  IceSolution,
  LegsAnalysis,
  LegsSolution,
  SnakesAnalysis,
  SnakesSolution,
  Solution,
  Verdict,
} from './generated/types.js';

export type Kind = Solution['kind'];

/** What every function throws for bad input. */
export interface PathplayError extends Error {
  code: Code;
  /** From 1, where the error has a place. */
  line?: number;
  column?: number;
}

export interface TextOptions<K extends Kind = Kind> {
  /** The only kind to read the text as. */
  kind?: K;
  /** Which board, from 0, of a text that holds several. */
  index?: number;
}

interface Seeded {
  /** A whole number. The same one gives the same board; without one, a secure random source is used. */
  seed?: number | bigint;
}

export interface IceOrder extends Seeded {
  kind: 'ice';
  width?: number;
  height?: number;
  /** The exact answer. */
  moves?: number;
  holes?: number;
  trapFree?: boolean;
  unique?: boolean;
}

export interface LegsOrder extends Seeded {
  kind: 'legs';
  top: readonly string[];
  bottom?: readonly string[];
  /** The label that fills up a `bottom` shorter than `top`. */
  blank?: string;
  /** `listed` leads each top label to the bottom label with its index. */
  pairing?: 'fair' | 'listed';
  /** The bottom line that each top line must lead to, from 0. */
  ends?: ArrayLike<number>;
  /** Uses as few rungs as can be. */
  fewest?: boolean;
}

export interface SnakesOrder extends Seeded {
  kind: 'snakes';
  squares?: number;
  ladders?: number;
  snakes?: number;
  /** The mean number of throws, which is met within 2%. */
  expected?: number;
}

/** Directions, rolls or pairs, as text or as a list. */
export type Attempt = string | ArrayLike<number | string | readonly [string, string]>;

export interface Pathplay {
  solve<K extends Kind>(
    text: string,
    options?: TextOptions<K> & { count?: 'cells' | 'moves' },
  ): Extract<Solution, { kind: K }>;
  /** A wrong, short or empty attempt is a result, not an error. */
  check(text: string, attempt: Attempt, options?: TextOptions): Verdict;
  analyze<K extends Kind>(
    text: string,
    options?: TextOptions<K> & { players?: number; jump?: number },
  ): Extract<Analysis, { kind: K }>;
  /** The text of a board that meets the order. */
  generate(order: IceOrder | LegsOrder | SnakesOrder): string;
  /** The text of the room with the most moves found in the time. */
  hardest(order: Seeded & { width?: number; height?: number; walls?: number; seconds?: number }): string;
  encode(text: string, options?: TextOptions): string;
  /** The own notation of a code or of a whole link. */
  decode(code: string): string;
  toSvg(text: string, options?: TextOptions & { route?: boolean; animate?: boolean; theme?: 'light' | 'dark' }): string;
}

function string(text: unknown): string {
  if (typeof text !== 'string') throw wrong(`expected a string, not ${text === null ? null : typeof text}`);
  return text;
}

function attemptText(attempt: Attempt): string {
  if (typeof attempt === 'string') return attempt;
  if (typeof attempt?.length !== 'number') throw wrong('an attempt must be a string or an array');
  // An empty item keeps its place, so that `failedAt` counts as the caller does.
  return Array.from(attempt, (item) => (Array.isArray(item) ? item.join('\t') : `${item}`).trim() || '??').join('\n');
}

const loadCore = loader(core.default, address);

const api: Pathplay = {
  solve: (text, options) => core.solve(string(text), flatten(options)) as never,
  check: (text, attempt, options) => core.check(string(text), attemptText(attempt), flatten(options)),
  analyze: (text, options) => core.analyze(string(text), flatten(options)) as never,
  generate: (order) => core.generate('generate', seeded(flatten(order))),
  hardest: (order) => core.generate('hardest', seeded(flatten(order))),
  encode: (text, options) => core.encode(string(text), flatten(options)),
  decode: (code) => core.decode(string(code)),
  toSvg: (text, options) => core.toSvg(string(text), flatten(options)),
};

/** Loads the core, once. The functions that it gives are synchronous. */
export async function load(): Promise<Pathplay> {
  await loadCore();
  return api;
}
