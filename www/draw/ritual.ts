// Before the results are dealt: each person picks a line, and anyone adds rungs.

import { html, nothing, render } from 'lit/html.js';
import type { PathPuzzle } from '../element/puzzle.js';
import { dealResults, nameLines } from '../generated/full.js';
import { say } from '../shared/language.js';
import { button } from '../shared/parts.js';
import type { Draw } from './state.js';

/** The ghost leg with the names on the lines that they picked, and numbers on the others. */
function withPicks({ code, names, picks = [] }: Draw): string {
  return nameLines(
    code,
    names.map((_, line) => names[picks.indexOf(line)] ?? `${line + 1}`),
  );
}

/** Gives the lines that are left to those who have not picked, in order, and only then deals the results. */
export function locked(draw: Draw): Draw {
  const { names, results, picks = [] } = draw;
  const free = [...names.keys()].filter((line) => !picks.includes(line));
  return {
    names,
    results,
    game: '',
    code: dealResults(withPicks({ ...draw, picks: [...picks, ...free] }), results, say('draw.blank')),
  };
}

/** Gives a line to the next person, unless it is taken. */
export function pick(draw: Draw, puzzle: PathPuzzle, line: number): void {
  const { names, picks } = draw;
  const name = picks && names[picks.length];
  if (name === undefined || line >= names.length || picks?.includes(line)) return;
  picks?.push(line);
  puzzle.rename(line, name);
}

export function ritual(draw: Draw, puzzle: PathPuzzle, change: (draw: Draw) => void) {
  const { names, picks = [] } = draw;
  const next = names[picks.length];
  const unpick = () => {
    const line = picks.pop() ?? 0;
    puzzle.rename(line, `${line + 1}`);
  };
  const line = (_: string, line: number) =>
    html`<button type="button" aria-disabled=${picks.includes(line) || nothing} aria-label=${say('draw.line', line + 1)}
      @click=${() => pick(draw, puzzle, line)}>${line + 1}</button>`;
  const side = html`<div slot="answer" class="ritual">
    <h2 dir="auto" aria-live="polite">${next === undefined ? say('draw.allPicked') : say('draw.pick', next)}</h2>
    <div class="lines" ?hidden=${next === undefined}>${names.map(line)}</div>
    <p class="muted">${say('draw.addRungs')}</p>
    <div class="row go">
      <button type="button" ?disabled=${!picks.length} @click=${unpick}>${say('draw.unpick')}</button>
      ${button('draw.lock', () => change(locked(draw)), true)}
    </div>
    <p class="muted">${say('draw.fair')}</p>
  </div>`;
  render(side, puzzle);
}
