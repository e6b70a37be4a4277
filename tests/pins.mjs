// Compares results with those on record in tests/pins. UPDATE_PINS=1 records a change that is meant.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { api } from './support.mjs';

/** Twelve digits are what the manual promises of a computed figure. */
function plain(_, value) {
  if (ArrayBuffer.isView(value)) return [...value];
  if (typeof value === 'bigint') return `${value}n`;
  return typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(12)) : value;
}

export const json = (value) => JSON.stringify(value, plain);

export const digest = (value) => `#${createHash('sha256').update(json(value)).digest('hex').slice(0, 12)}`;

/** A value as JSON, with a digest in place of each long part. */
export function brief(value, longest = 120) {
  if (json(value).length <= longest) return json(value);
  if (value.constructor !== Object) return digest(value);
  const fields = Object.entries(value).map(([name, field]) => `"${name}":${brief(field, 60)}`);
  return `{${fields.join(',')}}`;
}

/** Takes pairs of a question and its answer, each one line of text. */
export function assertPinned(name, pairs) {
  const file = new URL(`pins/${name}.txt`, import.meta.url);
  const entries = pairs.map(([question, answer]) => `${question}\n  ${answer}\n`);
  if (process.env.UPDATE_PINS) writeFileSync(file, entries.join(''));
  const pinned = readFileSync(file, 'utf8').split(/(?<=\n)(?! )/);
  const without = (some, others) => some.filter((entry) => !others.includes(entry)).join('');
  assert.equal(without(entries, pinned), without(pinned, entries));
}

/** What each function of the API makes of a board. */
export function resultsOf(text, options) {
  const solution = api.solve(text, options);
  const best = [...(solution.directions ?? solution.pairs ?? solution.rolls)];
  const { kind } = solution;
  return {
    solve: solution,
    ...(kind === 'ice' && { 'solve by moves': api.solve(text, { ...options, count: 'moves' }) }),
    analyze: api.analyze(text, { ...options, ...(kind === 'snakes' && { players: 3 }) }),
    encode: api.encode(text, options),
    decode: digest(api.decode(api.encode(text, options))),
    toSvg: [{}, { route: true, theme: 'dark' }, { animate: true }].map((style) =>
      digest(api.toSvg(text, { ...options, ...style })),
    ),
    'check the best': api.check(text, best, options),
    'check it without its first move': api.check(text, best.slice(1), options),
    'check it backwards': api.check(text, best.toReversed(), options),
  };
}
