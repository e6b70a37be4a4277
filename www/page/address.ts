// The address bar, which follows the board and the mode without adding to the history.

/** A longer code stays out of the address. */
const LONGEST = 8000;
/** Safari refuses more than 100 writes in 30 seconds. So many may come at once, and then one each pause. */
const BURST = 30;
const PAUSE = 500;

let url = new URL(location.href);
let draft: string | undefined = history.state?.draft;
let waiting = 0;
/** When the writes so far will have been made up for. */
let rested = 0;

function write(): void {
  clearTimeout(waiting);
  rested = Math.max(rested, performance.now()) + PAUSE;
  try {
    // The draft is named beside the address, so that a reload finds edits that the address had yet to get.
    history.replaceState({ draft }, '', url);
  } catch {
    // A sandboxed frame has no address of its own.
  }
}

/** With no `code`, the address holds none. */
export function showBoard(code: string, id: string | undefined): void {
  const wait = id === draft ? rested - performance.now() - BURST * PAUSE : 0;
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

/** The playground's address without parameters or a code. */
export function home(): string {
  return location.href.replace(/[?#].*/, '');
}
