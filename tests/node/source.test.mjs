// Limits that keep the source easy to change.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { filesIn } from '../../tools/run.mjs';

test('src names one cargo feature, on at most 35 lines', () => {
  const lines = filesIn('src').flatMap((file) => readFileSync(file, 'utf8').split('\n'));
  const namesIn = (line) => [...line.matchAll(/\bfeature\s*=\s*"(.*?)"/g)].map(([, name]) => name);
  const naming = lines.filter((line) => namesIn(line).length > 0);
  assert.deepEqual(new Set(naming.flatMap(namesIn)), new Set(['studio']));
  assert.ok(naming.length <= 35, `${naming.length} lines`);
});
