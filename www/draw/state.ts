// A draw as it is stored, so that a reload goes on where it was.

import { recall, remember } from '../shared/memory.js';

export interface Draw {
  /** The ghost leg, as a link code. It holds no result until the draw is locked. */
  code: string;
  names: string[];
  results: string[];
  /** Until it is locked: the line that each person has picked so far, in the order of the names. */
  picks?: number[];
  /** The reveals so far. */
  game: string;
}

export interface Lists {
  names: string;
  results: string;
  /** The preset that stands for the results, if any. */
  preset: string;
  /** The lists of names of earlier draws, the latest first. */
  earlier: string[];
  /** The link code of the last draw that was finished, if any. */
  last: string;
}

const DRAW = 'pathplay:draw';
const LISTS = 'pathplay:draw:lists';

function parsed<T>(stored: string | undefined, isWhole: (value: Partial<T>) => boolean): T | undefined {
  try {
    const value = JSON.parse(stored ?? '');
    return isWhole(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** This tab's draw, or in a new tab the last one of any. */
export function storedDraw(): Draw | undefined {
  const isWhole = ({ code, names, results }: Partial<Draw>) => Boolean(code) && [names, results].every(Array.isArray);
  return parsed<Draw>(recall(DRAW) ?? recall(DRAW, 'localStorage'), isWhole);
}

export function keepDraw(draw: Draw | undefined): void {
  for (const shelf of ['sessionStorage', 'localStorage'] as const) remember(DRAW, JSON.stringify(draw ?? {}), shelf);
}

export function storedLists(): Lists {
  const stored = parsed<Lists>(recall(LISTS, 'localStorage'), ({ earlier }) => Array.isArray(earlier));
  return { names: '', results: '', preset: '', earlier: [], last: '', ...stored };
}

export function keepLists(lists: Lists): void {
  remember(LISTS, JSON.stringify(lists), 'localStorage');
}
