// The field for the names of those who roll dice. They are remembered for the next game.

import { html } from 'lit/html.js';
import type { PathPuzzle } from '../element/puzzle.js';
import { say } from './language.js';
import { recall, remember } from './memory.js';

const PLAYERS = 'pathplay:players';

export function lastPlayers(): string {
  return recall(PLAYERS, 'localStorage') ?? '';
}

export function playersField(puzzle: PathPuzzle) {
  const type = ({ target }: Event) => {
    puzzle.players = (target as HTMLInputElement).value;
    remember(PLAYERS, puzzle.players, 'localStorage');
  };
  return html`<label class="field players">
    <span>${say('players.names')}</span>
    <input dir="auto" autocomplete="off" placeholder=${say('players.hint')} .value=${puzzle.players ?? ''} @input=${type}>
  </label>`;
}
