import assert from 'node:assert/strict';
import { test } from 'node:test';
import { total, weights } from '../../benches/weight.mjs';

// The weight reached, with about 4% to spare for another release of the compiler.
for (const [name, most] of Object.entries({ embed: 102_000, playground: 157_000 })) {
  test(`the ${name} fetches at most ${most} bytes, gzipped`, () => {
    const bytes = total(weights()[name]);
    assert.ok(bytes > most / 2 && bytes <= most, `${bytes}`);
  });
}
