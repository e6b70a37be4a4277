// The field for the names of those who roll dice. They are remembered for the next game.

import { html } from 'lit/html.js';
import type { PathPuzzle } from '../element/puzzle.js';
import { say } from './language.js';
import { recall, remember, type Shelf } from './memory.js';

const PLAYERS = 'pathplay:players';

/** Those of the last game in this browser, or in this tab alone. */
export function lastPlayers(shelf: Shelf): string {
  return recall(PLAYERS, shelf) ?? '';
}

export function playersField(puzzle: PathPuzzle) {
  const type = ({ target }: Event) => {
    puzzle.players = (target as HTMLInputElement).value;
    for (const shelf of ['localStorage', 'sessionStorage'] as const) remember(PLAYERS, puzzle.players, shelf);
  };
  return html`<label class="field players">
    <span>${say('players.names')}</span>
    <input dir="auto" autocomplete="off" placeholder=${say('players.hint')} .value=${puzzle.players ?? ''} @input=${type}>
  </label>`;
}
