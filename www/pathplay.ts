// The API. It runs in browsers, workers and Node, and touches no browser global when imported.

import { type Attempt, attemptText, callable, string } from './api/arguments.js';
import { loadCore } from './api/core.js';
import { examine, type Program, runnerOf } from './api/judge.js';
import type {
  Analysis,
  TextOptions as AnyTextOptions,
  CourseOrder,
  CourseStudying,
  GhostLegOrder,
  HardestOrder,
  Judgement,
  JudgeOptions,
  Problem,
  RoomOrder,
  RoomSolving,
  SearchOptions,
  Seeded,
  Solution,
  SvgOptions,
  Trace,
  Verdict,
} from './generated/full.js';
import * as core from './generated/full.js';

export type {
  Analysis,
  Failure,
  IceAnalysis,
  IceSolution,
  Judgement,
  LegsAnalysis,
  LegsSolution,
  SnakesAnalysis,
  SnakesSolution,
  Solution,
  Trace,
  TraceEvent,
  Verdict,
} from './generated/full.js';
export type { Attempt, Program };

export type Kind = Solution['kind'];
/** What every function throws for bad input. */
export type PathplayError = Error & Pick<Problem, 'code' | 'line' | 'column' | 'span'>;
export type TextOptions<K extends Kind = Kind> = AnyTextOptions & { kind?: K };
export type IceOrder = Seeded & RoomOrder & { kind: 'ice' };
export type LegsOrder = Seeded & GhostLegOrder & { kind: 'legs' };
export type SnakesOrder = Seeded & CourseOrder & { kind: 'snakes' };

export interface Pathplay {
  solve<K extends Kind>(text: string, options?: TextOptions<K> & RoomSolving): Extract<Solution, { kind: K }>;
  /** A wrong, short or empty attempt is a result, not an error. */
  check(text: string, attempt: Attempt, options?: TextOptions): Verdict;
  analyze<K extends Kind>(text: string, options?: TextOptions<K> & CourseStudying): Extract<Analysis, { kind: K }>;
  /** The events that Search shows for a room or a snakes board, in order. */
  trace(text: string, options?: TextOptions & SearchOptions): Trace;
  /** The text of a board that meets the order. */
  generate(order: IceOrder | LegsOrder | SnakesOrder): string;
  /** The text of the room with the most moves found in the time. */
  hardest(order: Seeded & HardestOrder): string;
  /** The own notation of each board of a text. */
  boards(text: string, options?: TextOptions): string[];
  /** The link code of a board, or of a whole set. */
  encode(text: string, options?: TextOptions): string;
  /** The own notation of a code or of a whole link. */
  decode(code: string): string;
  toSvg(text: string, options?: TextOptions & SvgOptions & SearchOptions): string;
  /** Tests a program, and finds a small board on which it fails. */
  judge(program: Program, options: Seeded & JudgeOptions & { kind: Kind }): Promise<Judgement>;
}

const api: Pathplay = {
  solve: (text, options) => core.solve(string(text), options) as never,
  check: (text, attempt, options) => core.check(string(text), attemptText(attempt), options),
  analyze: (text, options) => core.analyze(string(text), options) as never,
  trace: (text, options) => core.trace(string(text), options),
  generate: (order) => core.generate('generate', order),
  hardest: (order) => core.generate('hardest', order),
  boards: (text, options) => core.boards(string(text), options),
  encode: (text, options) => core.encode(string(text), options),
  decode: (code) => core.decode(string(code)),
  toSvg: (text, options) => core.toSvg(string(text), options),
  judge: async (program, options) => examine(runnerOf(callable(program)), options),
};

/** Loads the core, once. But for `judge`, the functions that it gives are synchronous. */
export async function load(): Promise<Pathplay> {
  await loadCore();
  return api;
}
