// The address bar, which follows the board and the mode without adding to the history.

/** A longer code stays out of the address. */
const LONGEST = 8000;
/** Safari refuses more than 100 writes in 30 seconds. So many may come at once, and then one each pause. */
const BURST = 30;
const PAUSE = 500;
/** A write takes as long as painting an edit, so it waits until that has been shown. */
const PAINTED = 50;
const LEFT_OPEN = 'pathplay:open';

let url = new URL(location.href);
let draft: string | undefined = history.state?.draft;
let waiting = 0;
/** When the writes so far will have been made up for. */
let rested = 0;
/** What the last few writes took out of the address. */
let replaced: string[] = [];

function write(): void {
  clearTimeout(waiting);
  rested = Math.max(rested, performance.now()) + PAUSE;
  replaced = [...replaced.slice(-7), location.hash];
  try {
    // The draft is named beside the address, so that a reload finds edits that the address had yet to get.
    history.replaceState({ draft }, '', url);
  } catch {
    // A sandboxed frame has no address of its own.
  }
}

/**
 * Restores the draft's name after a reload. Chromium drops it, and goes back to the older address, when a reload
 * crosses a write.
 */
export function surviveReloads(): void {
  try {
    const storage = sessionStorage;
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const [left, ...hashes] = storage.getItem(LEFT_OPEN)?.split(' ') ?? [];
    if (arrival?.type === 'reload' && hashes.includes(location.hash)) draft ??= left || undefined;
    addEventListener('pagehide', () => storage.setItem(LEFT_OPEN, [draft, ...replaced].join(' ')));
  } catch {
    // Where storage is blocked, there are no drafts to go back to.
  }
}

/** The draft that the address belongs to. */
export function addressedDraft(): string | undefined {
  return draft;
}

/** With no `code`, the address holds none. */
export function showBoard(code: string, id: string | undefined): void {
  const wait = id && id === draft ? Math.max(PAINTED, rested - performance.now() - BURST * PAUSE) : 0;
  [url.hash, draft] = [code.length > LONGEST ? '' : code, id];
  clearTimeout(waiting);
  if (wait > 0) waiting = window.setTimeout(write, wait);
  else write();
}

/** Sets parameters, and removes those that are nothing. */
export function showParameters(parameters: Record<string, string | null>): void {
  for (const [name, value] of Object.entries(parameters)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  write();
}

/** Calls `listener` when the user has put another link in the address bar, or gone back to one. */
export function onNavigation(listener: () => void): void {
  addEventListener('popstate', () => {
    clearTimeout(waiting);
    [url, draft] = [new URL(location.href), history.state?.draft];
    listener();
  });
}

export function parameter(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

/** The playground's address without parameters or a code. */
export function home(): string {
  return location.href.replace(/[?#].*/, '');
}
