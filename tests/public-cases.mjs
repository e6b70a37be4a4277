// Runs a folder of public inputs with known answers through the API and the command line.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertPinned, digest, resultsOf } from './pins.mjs';
import { api, commandLine } from './support.mjs';

const folder = process.argv[2];
const cases = JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8'));

for (const known of cases) {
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

test('each case gives the results on record', () => {
  // The files belong to their sources, so only digests are kept.
  const pairs = cases.map(({ file }) => {
    const results = resultsOf(readFileSync(join(folder, file), 'utf8'), { index: 0 });
    const digests = Object.entries(results).map(([call, result]) => `${call} ${digest(result)}`);
    return [file, digests.join(', ')];
  });
  assertPinned('public-cases', pairs);
});
