// Runs a folder of public inputs with known answers through the API and the command line.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { api, commandLine } from './support.mjs';

const folder = process.argv[2];
for (const known of JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8'))) {
  test(known.file, () => {
    const [file, text] = [join(folder, known.file), readFileSync(join(folder, known.file), 'utf8')];
    const wanted = known.stepsByIndex ?? [known.pairs ?? known.steps];
    const printed = commandLine(['solve', '--json', file]).trim().split('\n').map(JSON.parse);
    for (const results of [printed, wanted.map((_, index) => api.solve(text, { index }))]) {
      assert.deepEqual(
        results.map((it) => [it.kind, it.pairs ?? it.steps]),
        wanted.map((it) => [known.kind, it]),
      );
    }
    const judged = known.pairs?.map((pair) => pair.join('')) ?? wanted.map((steps) => steps ?? -1);
    assert.equal(commandLine(['solve', file]).replaceAll('\t', ''), `${judged.join('\n')}\n`);
    if (known.fewestMoves) assert.equal(api.solve(text, { count: 'moves' }).steps, known.fewestMoves);
    if (known.expected) {
      const { expected, median, mode } = api.analyze(text);
      assert.ok(Math.abs(expected / known.expected - 1) < 1e-12);
      assert.deepEqual([median, mode], [known.median, known.mode]);
    }
  });
}
