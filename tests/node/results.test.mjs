// The API's results, against those on record.

import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertPinned, brief, resultsOf } from '../pins.mjs';
import { api } from '../support.mjs';

test('the gallery gives the results on record', () => {
  const galleries = readdirSync('src', { recursive: true }).filter((name) => name.endsWith('gallery.txt'));
  const entries = galleries.sort().flatMap((name) => readFileSync(`src/${name}`, 'utf8').split('\n\n'));
  const pairs = entries.flatMap((entry) => {
    const text = entry.slice(entry.indexOf('\n') + 1);
    const title = /^title: (.*)/.exec(text)[1];
    return Object.entries(resultsOf(text)).map(([call, result]) => [`${title}: ${call}`, brief(result)]);
  });
  assertPinned('gallery', pairs);
});

test('a seed gives the board on record', () => {
  const names = ['Ana', 'Bo Li', '青', 'Smith, J.', 'Ed'];
  const orders = [
    { kind: 'ice' },
    { kind: 'ice', width: 7, height: 5, moves: 6, holes: 2 },
    { kind: 'ice', width: 12, height: 12, moves: 15, trapFree: true },
    { kind: 'ice', width: 9, height: 14, moves: 11, holes: 4, trapFree: true, unique: true },
    { kind: 'ice', width: 70, height: 30, moves: 40 },
    { kind: 'legs', top: ['A'] },
    { kind: 'legs', top: names },
    { kind: 'legs', top: names, bottom: ['tea', 'cake'], blank: 'nothing' },
    { kind: 'legs', top: names, bottom: names, pairing: 'listed' },
    { kind: 'legs', top: names, ends: [4, 0, 3, 1, 2] },
    { kind: 'legs', top: names, ends: Uint8Array.of(4, 0, 3, 1, 2), fewest: true },
    { kind: 'snakes' },
    { kind: 'snakes', squares: 30, ladders: 2, snakes: 3 },
    { kind: 'snakes', expected: 20 },
    { kind: 'snakes', squares: 144, ladders: 9, snakes: 8, expected: 41.5 },
    { kind: 'snakes', squares: 20, ladders: 0, snakes: 0 },
  ];
  const seeded = orders.flatMap((order) => [0, 7, 2n ** 70n + 1n].map((seed) => ({ ...order, seed })));
  assertPinned(
    'generators',
    seeded.map((order) => [brief(order, 200), api.encode(api.generate(order))]),
  );
});
