// How far someone has got with a course, kept in this browser.

import { recall, remember } from '../shared/memory.js';

/** A player's best count on a board, and whether nobody can do better. A game of chance has no count. */
export interface Result {
  count: number | null;
  isPerfect: boolean;
}

interface Stored {
  /** The board that was open. */
  index: number;
  /** By the position of their board. */
  results: Record<number, Result>;
  games: Record<number, string>;
}

export class Progress {
  readonly #key: string;
  /** Stands in for storage where that is blocked. */
  #last: Stored = { index: 0, results: {}, games: {} };

  constructor(course: string) {
    this.#key = `pathplay:play:${course}`;
  }

  /** Read afresh each time, since another tab may have played on. */
  get stored(): Stored {
    try {
      const { index, results, games } = JSON.parse(recall(this.#key, 'localStorage') ?? '');
      this.#last = { index: Number(index) || 0, results: { ...results }, games: { ...games } };
    } catch {}
    return this.#last;
  }

  keepGame(index: number, game: string): void {
    this.#change((stored) => {
      [stored.index, stored.games[index]] = [index, game];
    });
  }

  keepResult(index: number, result: Result): void {
    this.#change(({ results }) => {
      if ((result.count ?? 0) <= (results[index]?.count ?? Number.POSITIVE_INFINITY)) results[index] = result;
    });
  }

  #change(change: (stored: Stored) => void): void {
    const { stored } = this;
    change(stored);
    remember(this.#key, JSON.stringify({ version: 1, ...stored }), 'localStorage');
  }
}
