// The address bar and the browser's history. Each entry names its draft, so that Back and a reload find it.

import { recall, remember } from './memory.js';

/** Safari refuses more than 100 writes in 30 seconds. So many may come at once, and then one each pause. */
const BURST = 30;
const PAUSE = 500;
const OPEN_DRAFT = 'pathplay:tab';

export interface Place {
  draft: string;
  code: string;
  /** Those that are nothing are removed, and those not named are left. */
  parameters: Record<string, string | null>;
}

let waiting: { timer: number; place: Place } | undefined;
/** When the writes so far will have been made up for. */
let rested = 0;

function write({ draft, code, parameters }: Place, how: 'pushState' | 'replaceState'): void {
  clearTimeout(waiting?.timer);
  waiting = undefined;
  const url = Object.assign(new URL(location.href), { hash: code });
  for (const [name, value] of Object.entries(parameters)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  if (how === 'replaceState' && url.href === location.href && draft === history.state?.draft) return;
  rested = Math.max(rested, performance.now()) + PAUSE;
  try {
    history[how]({ draft }, '', url);
  } catch {
    // A sandboxed frame has no address of its own.
  }
}

/** Adds an entry to the history. */
export function visit(place: Place): void {
  if (waiting) write(waiting.place, 'replaceState');
  remember(OPEN_DRAFT, place.draft);
  write(place, 'pushState');
}

/** Brings the present entry up to date. */
export function follow(place: Place): void {
  remember(OPEN_DRAFT, place.draft);
  const wait = rested - performance.now() - BURST * PAUSE;
  if (waiting) waiting.place = place;
  else if (wait > 0)
    waiting = { place, timer: window.setTimeout(() => waiting && write(waiting.place, 'replaceState'), wait) };
  else write(place, 'replaceState');
}

/** The draft that the page was loaded for. Chromium drops an entry's state when a reload crosses a write. */
export function arrival(): string | undefined {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (navigation?.type !== 'reload') remember(OPEN_DRAFT, '');
  return recall(OPEN_DRAFT) ?? history.state?.draft;
}

/** Calls `listener` when the user has put another link in the address bar, or gone back or forward to one. */
export function onNavigation(listener: (draft: string | undefined) => void): void {
  addEventListener('popstate', () => {
    clearTimeout(waiting?.timer);
    waiting = undefined;
    listener(history.state?.draft);
  });
}

export function parameter(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

/** The playground's address without parameters or a code. */
export function home(): string {
  return location.href.replace(/[?#].*/, '');
}
