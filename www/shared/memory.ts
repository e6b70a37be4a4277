// Small things that the browser remembers, for a tab or for good.

export type Shelf = 'sessionStorage' | 'localStorage';

/** What is stored under a key. Where storage is blocked, nothing. */
export function recall(key: string, storage: Shelf = 'sessionStorage'): string | undefined {
  try {
    return window[storage].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a convenience, which is no great loss where storage is blocked or full. An empty one is removed. */
export function remember(key: string, value: string, storage: Shelf = 'sessionStorage'): void {
  try {
    if (value) window[storage].setItem(key, value);
    else window[storage].removeItem(key);
  } catch {}
}
