// Checks what untyped callers pass, where the core would misread it. The core checks the options.

/** Directions, rolls or pairs, as text or as a list; or the count alone, with -1 for no route. */
export type Attempt = string | number | ArrayLike<number | string | readonly [string, string]>;

function wrong(message: string): Error {
  return Object.assign(new TypeError(message), { code: 'option' });
}

export function string(text: unknown): string {
  if (typeof text !== 'string') throw wrong(`expected a string, not ${text === null ? null : typeof text}`);
  return text;
}

export function callable<F>(program: F): F {
  if (typeof program !== 'function') throw wrong(`expected a function, not ${typeof program}`);
  return program;
}

export function attemptText(attempt: Attempt): string {
  if (typeof attempt === 'string') return attempt;
  if (typeof attempt === 'number') return attempt === -1 ? 'no route' : `${attempt} steps`;
  if (typeof attempt?.length !== 'number') throw wrong('an attempt must be a string, a number or an array');
  // An empty item keeps its place, so that `failedAt` counts as the caller does.
  return Array.from(attempt, (item) => (Array.isArray(item) ? item.join('\t') : `${item}`).trim() || '??').join('\n');
}
