// Fits a figure to its box. The board keeps over half of it, and words and controls give way.

import type { Group, State } from '../generated/embed.js';
import type { Say } from '../words/speaker.js';
import type { Press } from './groups.js';

const BOARD_SHARE = 0.51;
/** From this width on, the words stand beside the board. */
const WIDE = 600;
/** Below this width a figure is a thumbnail, with no rule and no labels beside icons. */
const NARROW = 300;
/** A board with more cells than this each way keeps room for the zoom buttons. */
const LARGE = 14;
/** What gives way, in turn. Each is a class of the frame. */
const CUTS = ['no-rule', 'compact', 'no-head', 'no-tools', 'no-side', 'no-controls'];
const CUTS_IN_EDITING = ['no-rule', 'compact', 'no-head', 'no-side', 'no-controls', 'no-tools'];
/** The usual and the least room for words under the board: for the answer and a list, and for one line. */
const SIDE = [110, 30] as const;
/** A game needs two rows of buttons, or at least one. */
const SIDE_IN_PLAYING = [150, 68] as const;

const cut = (element: Element) => element.toggleAttribute('data-cut', true);
const restore = (element: Element) => element.removeAttribute('data-cut');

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
  const always = ['frame'];
  if (Math.max(columns, rows) > LARGE) always.push('large');
  if (width < 440) always.push('compact');
  if (width < NARROW) always.push('narrow');
  const lay = (isWide: boolean, cuts: string[], sideHeight = 0) => {
    frame.className = [...always, isWide && !side.hidden ? 'wide' : 'tall', ...cuts].join(' ');
    frame.style.setProperty('--side', `${sideHeight}px`);
  };
  const leastShare = () => (BOARD_SHARE * width) / board.offsetWidth;
  frame.querySelectorAll('[data-cut]').forEach(restore);

  // Where the words are the author's choice, or the board is tiny, half of the figure would be mostly empty margin.
  const isSnug = isChosen || width < 250;
  // In a frame of ample height, all that is not the board can be measured.
  frame.style.height = '1000px';
  lay(width >= WIDE, isSnug ? ['snug'] : []);
  const around = 1000 - board.offsetHeight;
  const natural = Math.max(Math.min((board.offsetWidth * rows) / columns, 64 * rows, 440), 48);
  const mostWords = isChosen ? 800 : width >= WIDE ? 520 : Math.max(natural - around, 130);
  const words = side.hidden ? 0 : Math.min(status.offsetHeight + 2, mostWords);
  const rest = around + (width >= WIDE ? 0 : words);
  const beside = width >= WIDE ? words + side.offsetTop : 0;
  const withMargin = isSnug ? 0 : rest / (1 - leastShare());
  const height = Math.ceil(Math.max(natural + rest, withMargin, isChosen ? beside : Math.min(beside, 540))) + 2;
  sizer.style.height = `${height}px`;
  frame.style.height = '';

  const given = frame.offsetHeight;
  if (isSnug && given === height) {
    lay(width >= WIDE, ['snug'], words);
    return;
  }
  const [usualSide, leastSide] = frame.dataset.mode === 'play' ? SIDE_IN_PLAYING : SIDE;
  const ladder = frame.dataset.mode === 'edit' ? CUTS_IN_EDITING : CUTS;
  for (let count = given < 0.8 * height ? 1 : 0; count <= ladder.length; count++) {
    const cuts = ladder.slice(0, count);
    const hasSide = !cuts.includes('no-side');
    const isWide = hasSide && (width >= WIDE || (given < height && width >= 480 && width > 1.6 * given));
    lay(isWide, cuts);
    const spare = board.offsetHeight - leastShare() * given;
    const below = isWide || !hasSide ? 0 : words;
    if (spare < Math.min(below, count < 3 ? usualSide : leastSide)) continue;
    lay(isWide, cuts, Math.min(below, spare, Math.max(board.offsetHeight - natural, usualSide)));
    return;
  }
}

/** Hides what would not fit beside the board, the least useful first. */
export function trim(frame: HTMLElement): void {
  const [, side, status] = partsOf(frame);
  const all = (selector: string, within: Element = status) => [...within.querySelectorAll<HTMLElement>(selector)];
  const excess = () => status.offsetHeight - side.clientHeight;
  all('[data-cut]').forEach(restore);
  /** Hides entries of a list that has pages until all fits, and gives the hidden ones. */
  const shorten = (group: HTMLElement, least: number) => {
    const more = group.querySelector('.more');
    const items = more ? all('.item:not([data-cut])', group) : [];
    const marked = items.find((item) => item.matches('[aria-current], [aria-pressed=true]'));
    const hidden: Element[] = [];
    while (excess() > 0 && items.length > least) {
      more?.removeAttribute('hidden');
      // Each look at the sizes lays the list out again, so all that is sure not to fit goes at once.
      const last = items.at(-1) as HTMLElement;
      const floor = last.offsetTop + last.offsetHeight - excess();
      const kept = Math.max(
        Math.min(items.filter(({ offsetTop }) => offsetTop < floor).length, items.length - 1),
        least,
      );
      while (items.length > kept) hidden.push((items.at(-1) === marked ? items.shift() : items.pop()) as Element);
      hidden.forEach(cut);
    }
    return hidden;
  };
  const lists = all('.group:not(.buttons)');
  lists.forEach(cut);
  for (const [position, group] of lists.entries()) {
    restore(group);
    shorten(group, 1);
    // A queue that grows turns its pages before it pushes out what stands below it.
    const lent = lists.slice(0, position).flatMap((above) => (above.hasAttribute('data-cut') ? [] : shorten(above, 3)));
    if (excess() <= 0) continue;
    cut(group);
    lent.forEach(restore);
  }
  // Once a game is over, the buttons that still work are the ones to keep.
  const buttons = all('.buttons');
  const main = buttons.find((group) => group.querySelector('.item:not([aria-disabled])'));
  const [lesser, greater] = frame.dataset.mode === 'search' ? ['.headline', '.lines'] : ['.lines', '.headline'];
  const last = [
    ...all('.lines p + p'),
    ...buttons.filter((group) => group !== main).reverse(),
    ...all(lesser),
    ...(main ? [...all('[aria-disabled]', main), main] : []),
    ...all(greater),
  ];
  const gone = last.filter((element) => excess() > 0 && cut(element));
  // A large part may have left room for the smaller ones that went before it.
  for (const element of gone.reverse().slice(1)) {
    restore(element);
    if (excess() > 0) cut(element);
  }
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
