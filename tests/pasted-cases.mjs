// Reads texts as people paste them: node tests/pasted-cases.mjs FOLDER

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { api } from './support.mjs';

for (const known of JSON.parse(readFileSync(join(process.argv[2], 'index.json'), 'utf8'))) {
  test(`${known.why}: ${JSON.stringify(known.text)}`, () => {
    if (known.refusedWithout) {
      const isRight = ({ message, line }) =>
        !new RegExp(known.refusedWithout).test(message) && line === (known.refusedAtLine ?? line);
      return assert.throws(() => api.solve(known.text), isRight);
    }
    const { steps, pairs, notes } = api.solve(known.text);
    if (known.sameAs) assert.equal(api.encode(known.text), api.encode(known.sameAs));
    else assert.equal(pairs?.map((pair) => pair.join('')).join(' ') ?? steps, known.answer);
    if (known.note) assert.match(notes.join('\n'), new RegExp(known.note, 'i'));
  });
}
