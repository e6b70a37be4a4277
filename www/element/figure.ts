// Fits a figure to its box. The board keeps over half of it, and words and controls give way.

import type { Group, State } from '../generated/embed.js';
import type { Say } from '../words/speaker.js';
import type { Press } from './groups.js';

const BOARD_SHARE = 0.51;
/** From this width on, the words stand beside the board. */
const WIDE = 600;
/** A board with more cells than this each way keeps room for the zoom buttons. */
const LARGE = 14;
/** What gives way, in turn. Each is a class of the frame. */
const CUTS = ['no-rule', 'compact', 'no-head', 'no-tools', 'no-side', 'no-controls'];
const CUTS_IN_EDITING = ['no-rule', 'compact', 'no-head', 'no-side', 'no-controls', 'no-tools'];
/** Room for the answer and a button, and for one line. */
const USUAL_SIDE = 110;
const LEAST_SIDE = 30;

function partsOf(frame: HTMLElement): [board: HTMLElement, side: HTMLElement, status: HTMLElement] {
  return ['[part=board]', '.side', '[part=status]'].map((name) => frame.querySelector(name)) as never;
}

/**
 * Gives `sizer` the height that suits the board, and lays the frame out in whatever box the page then allows.
 * Parts that the author has chosen make the figure higher, where others would give way.
 */
export function arrange(
  frame: HTMLElement,
  sizer: HTMLElement,
  [columns, rows]: State['shape'],
  isChosen: boolean,
): void {
  const [board, side, status] = partsOf(frame);
  const width = frame.offsetWidth;
  const always = ['frame', ...(Math.max(columns, rows) > LARGE ? ['large'] : []), ...(width < 440 ? ['compact'] : [])];
  const lay = (isWide: boolean, cuts: string[], sideHeight = 0) => {
    frame.className = [...always, isWide && !side.hidden ? 'wide' : 'tall', ...cuts].join(' ');
    frame.style.setProperty('--side', `${sideHeight}px`);
  };
  const leastShare = () => (BOARD_SHARE * width) / board.offsetWidth;
  for (const cut of frame.querySelectorAll('[data-cut]')) cut.removeAttribute('data-cut');

  // In a frame of ample height, all that is not the board can be measured.
  frame.style.height = '1000px';
  lay(width >= WIDE, []);
  const around = 1000 - board.offsetHeight;
  const natural = Math.max(Math.min((board.offsetWidth * rows) / columns, 64 * rows, 440), 48);
  const words = side.hidden
    ? 0
    : Math.min(status.offsetHeight + 2, isChosen || width >= WIDE ? 520 : Math.max(natural - around, 130));
  const rest = around + (width >= WIDE ? 0 : words);
  const beside = width >= WIDE ? words + side.offsetTop : 0;
  const height =
    Math.ceil(Math.max(natural + rest, rest / (1 - leastShare()), isChosen ? beside : Math.min(beside, 540))) + 2;
  sizer.style.height = `${height}px`;
  frame.style.height = '';

  const given = frame.offsetHeight;
  const ladder = frame.dataset.mode === 'edit' ? CUTS_IN_EDITING : CUTS;
  for (let count = given < 0.8 * height ? 1 : 0; count <= ladder.length; count++) {
    const cuts = ladder.slice(0, count);
    const hasSide = !cuts.includes('no-side');
    const isWide = hasSide && (width >= WIDE || (given < height && width >= 480 && width > 1.6 * given));
    lay(isWide, cuts);
    const spare = board.offsetHeight - leastShare() * given;
    const below = isWide || !hasSide ? 0 : words;
    if (spare < Math.min(below, count < 3 ? USUAL_SIDE : LEAST_SIDE)) continue;
    lay(isWide, cuts, Math.min(below, spare, Math.max(board.offsetHeight - natural, USUAL_SIDE)));
    return;
  }
}

/** Hides what would not fit beside the board, the least useful first. */
export function trim(frame: HTMLElement): void {
  const [, side, status] = partsOf(frame);
  const all = (selector: string, within: Element = status) => [...within.querySelectorAll<HTMLElement>(selector)];
  const excess = () => status.offsetHeight - side.clientHeight;
  for (const cut of all('[data-cut]')) cut.removeAttribute('data-cut');
  const cut = (element: Element) => element.toggleAttribute('data-cut', true);
  const lists = all('.group:not(.buttons)');
  lists.forEach(cut);
  for (const group of lists) {
    group.removeAttribute('data-cut');
    const items = group.querySelector('.more') ? all('.item', group) : [];
    const marked = items.find((item) => item.matches('[aria-current], [aria-pressed=true]'));
    if (excess() > 0) group.querySelector('.more')?.removeAttribute('hidden');
    while (excess() > 0 && items.length > 1) cut((items.at(-1) === marked ? items.shift() : items.pop()) as Element);
    if (excess() > 0) cut(group);
  }
  const [first, ...buttons] = all('.buttons');
  const isLesson = frame.dataset.mode === 'search';
  const last = [...all('.lines p + p'), ...buttons.reverse(), ...all(isLesson ? '.headline' : '.lines'), first];
  for (const element of last) if (element && excess() > 0) cut(element);
}

/** Has each list's last button say how many entries are out of sight, and turn to the next of them. */
export function offerMore(frame: HTMLElement, groups: Group[], say: Say, press: Press): void {
  for (const { name, window } of groups) {
    const more = frame.querySelector<HTMLElement>(`[data-name="${name}"] .more`);
    if (!more || !window) continue;
    const [first, count] = window;
    const shown = [...(more.previousElementSibling?.children ?? [])].map((item) => !item.hasAttribute('data-cut'));
    const [unseen, next] = [count - shown.filter(Boolean).length, first + shown.lastIndexOf(true) + 1];
    Object.assign(more, { hidden: !unseen, textContent: say('more', unseen) });
    more.onclick = () => press({ page: next % count });
  }
}
