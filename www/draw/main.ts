// The page for drawing lots: the lists, the picking of lines, the reveals, and the results.

import { html, nothing, render } from 'lit/html.js';
import type { PathPuzzle } from '../element/puzzle.js';
import { drawLines, lotsOf } from '../generated/full.js';
import { home } from '../shared/address.js';
import { addWords, say, words } from '../shared/language.js';
import { recall, remember } from '../shared/memory.js';
import { find, redraw, refusalOf } from '../shared/page.js';
import { button, Dialog, problem } from '../shared/parts.js';
import { heading, startPage } from '../shared/site.js';
import english from '../words/draw-en.js';
import { Form } from './form.js';
import { Results } from './results.js';
import { locked, pick, ritual } from './ritual.js';
import { type Draw, keepDraw, storedDraw } from './state.js';

/** Milliseconds for which the last reveal stays in view before the list takes over. */
const LAST_LOOK = 1200;
/** The second half of a double tap would land on whatever has taken the place of its button. */
const DOUBLE_TAP = 450;

addWords(english, import.meta.glob(['../words/draw-*.ts', '!**/*-en.ts']));

startPage(() => {
  const puzzle = document.createElement('path-puzzle') as PathPuzzle;
  const form = new Form((names, results, hasRitual) => {
    const fresh = { code: drawLines(names.length), names, results, picks: [], game: '' };
    advance(hasRitual ? fresh : locked(fresh));
    scrollTo(0, 0);
  });
  const leaving = new Dialog(
    'leaving',
    'draw.new',
    () => html`<p>${say('draw.unfinished')}</p>
    <div class="row">${button('draw.stay', () => leaving.close(), true)}${button('draw.leave', leave)}</div>`,
  );
  let [draw, results, refusal]: [Draw | undefined, Results, unknown] = [undefined, new Results(), undefined];

  let shownAt = 0;

  /** A link replays someone's draw, and leaves this browser's own alone. */
  const linked = () => location.hash.slice(1);
  const replayKey = () => `pathplay:draw:replay:${linked().slice(-24)}`;

  function keep(changed: Draw | undefined) {
    draw = changed;
    if (linked()) remember(replayKey(), changed?.game ?? '');
    else keepDraw(changed);
    redraw();
  }

  function show(shown: Draw | undefined) {
    const isPicking = Boolean(shown?.picks);
    const view = {
      mode: isPicking ? 'edit' : 'play',
      layers: isPicking ? '' : 'graph',
      show: isPicking ? 'board' : 'controls status',
    };
    draw = undefined;
    if (shown) Object.assign(puzzle, view, { code: shown.code, game: shown.game });
    results = new Results();
    shownAt = navigator.userActivation?.isActive ? performance.now() : -DOUBLE_TAP;
    keep(shown);
  }

  /** Where the button that was pressed goes away, the focus moves to what has taken its place. */
  async function holdFocus() {
    await redraw();
    if (!find('main :focus:not(:disabled)')?.offsetWidth) find('main').focus({ preventScroll: true });
  }

  function advance(shown: Draw | undefined) {
    show(shown);
    holdFocus();
  }

  function openAddress() {
    const stored = linked()
      ? { code: linked(), names: [], results: [], game: recall(replayKey()) ?? '' }
      : storedDraw();
    refusal = stored && refusalOf(() => lotsOf(stored.code));
    if (refusal) draw = undefined;
    else show(stored);
    puzzle.ready.then(redraw);
  }

  function leave() {
    leaving.close();
    if (!linked() && draw && puzzle.won) form.keepLast(draw.code);
    if (!linked()) return advance(undefined);
    history.pushState(null, '', home());
    openAddress();
  }

  Object.assign(puzzle, { guarded: true, legible: true, dedicated: true });
  puzzle.addEventListener('puzzle-change', () => {
    if (!draw) return;
    keep({ ...draw, code: puzzle.code });
    holdFocus();
  });
  puzzle.addEventListener('puzzle-step', () => draw && !draw.picks && keep({ ...draw, game: puzzle.game }));
  puzzle.addEventListener('puzzle-finish', () =>
    setTimeout(() => {
      find('#outcome h2')?.focus({ preventScroll: true });
      find('#outcome')?.scrollIntoView({ behavior: 'smooth' });
    }, LAST_LOOK),
  );
  puzzle.addEventListener('puzzle-label', (event) => draw && pick(draw, puzzle, (event as CustomEvent).detail.index));
  for (const type of ['pointerdown', 'click']) {
    const isLate = ({ target }: Event) => performance.now() - shownAt < DOUBLE_TAP && puzzle.contains(target as Node);
    addEventListener(type, (event) => isLate(event) && event.stopPropagation(), true);
  }
  addEventListener('popstate', openAddress);
  openAddress();

  function board(shown: Draw) {
    if (puzzle.words !== words) puzzle.words = words;
    if (shown.picks) ritual(shown, puzzle, advance);
    else render(nothing, puzzle);
    return html`<main class="board" tabindex="-1" ?data-picking=${shown.picks}>
      <p class="muted" ?hidden=${!linked()}>${say('draw.replay')}</p>
      ${puzzle}${!shown.picks && puzzle.won ? results.template(shown) : nothing}
    </main>`;
  }

  return () => {
    document.title = `${say('site.draw')} · Pathplay`;
    const isUnfinished = draw && !linked() && !puzzle.won && (draw.picks?.length ?? 1) > 0;
    return html`<header>
        ${heading(say('site.draw'))}
        ${draw ? button('draw.new', () => (isUnfinished ? leaving.show() : leave())) : nothing}
      </header>
      ${problem(refusal)}${draw ? board(draw) : linked() ? button('draw.new', leave) : form.template()}${leaving.template()}`;
  };
});
