// Options on their way to the core, which takes them as text and checks their names and values.

const LISTS = ['top', 'bottom', 'ends'];

export function wrong(message: string): Error {
  return Object.assign(new TypeError(message), { code: 'option' });
}

/** Names and values in turn. A list gives its name again for each item. */
export function flatten(options: object | undefined): string[] {
  const pairs: string[] = [];
  if (options === undefined) return pairs;
  if (typeof options !== 'object' || options === null) throw wrong('options must be an object');
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    const isList = Array.isArray(value) || ArrayBuffer.isView(value);
    if (LISTS.includes(name) && !isList) throw wrong(`${name} must be an array`);
    for (const item of LISTS.includes(name) ? value : [value]) {
      if (typeof item === 'object' || item === undefined) throw wrong(`${name} cannot be ${JSON.stringify(item)}`);
      pairs.push(name, String(item));
    }
  }
  return pairs;
}

/** Adds a secure seed of 128 bits, unless there is one. */
export function seeded(pairs: string[]): string[] {
  if (pairs.some((name, position) => position % 2 === 0 && name === 'seed')) return pairs;
  const [high = 0n, low = 0n] = crypto.getRandomValues(new BigUint64Array(2));
  return [...pairs, 'seed', `${(high << 64n) | low}`];
}
