// The address bar, which follows the board and the mode without adding to the history.

/** A longer code stays out of the address. */
const LONGEST = 8000;
/** Milliseconds between writes. Safari refuses more than 100 in 30 seconds. */
const PAUSE = 400;

let url = new URL(location.href);
let draft: string | undefined = history.state?.draft;
let waiting = 0;
let pending = false;

function write(): void {
  clearTimeout(waiting);
  pending = false;
  try {
    // The draft is named beside the address, so that a reload finds edits that the address had yet to get.
    history.replaceState({ draft }, '', url);
  } catch {
    // A sandboxed frame has no address of its own.
  }
  waiting = window.setTimeout(() => {
    waiting = 0;
    if (pending) write();
  }, PAUSE);
}

function schedule(): void {
  if (waiting) pending = true;
  else write();
}

/** With no `code`, the address holds none. */
export function showBoard(code: string, id: string | undefined): void {
  const moved = id !== draft;
  [url.hash, draft] = [code.length > LONGEST ? '' : code, id];
  if (moved) write();
  else schedule();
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
    [url, draft, pending] = [new URL(location.href), history.state?.draft, false];
    listener();
  });
}

/** The playground's address without parameters or a code. */
export function home(): string {
  return location.href.replace(/[?#].*/, '');
}
