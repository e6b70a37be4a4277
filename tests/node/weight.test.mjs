import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { total, weights } from '../../benches/weight.mjs';

// The weight reached, with some to spare for another release of the compiler. No mode may pass 80,000, nor the
// playground 160,000.
const LIMITS = {
  'embed, watch': 73_000,
  'embed, edit': 79_700,
  'embed, play': 77_600,
  'embed, search': 77_100,
  'embed, whole': 101_500,
  playground: 159_400,
};

for (const [name, most] of Object.entries(LIMITS)) {
  test(`the ${name} fetches at most ${most} bytes, gzipped`, () => {
    const bytes = total(weights()[name]);
    assert.ok(bytes > most / 2 && bytes <= most, `${bytes}`);
  });
}

test('a build without panic messages still stops at a panic, and then starts afresh', async () => {
  const core = await import('../../www/generated/playground.js');
  const { memory } = core.initSync({ module: readFileSync('www/generated/playground_bg.wasm') });
  // With every page taken, the next large allocation panics.
  memory.grow(65_536 - memory.buffer.byteLength / 65_536);
  assert.throws(() => core.encode('squares: 1000000', []), WebAssembly.RuntimeError);
  assert.match(core.decode(core.encode('squares: 1000000', [])), /^squares: 1000000\n/);
});
