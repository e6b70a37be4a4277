import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { total, weights } from '../../benches/weight.mjs';

// The weight reached, with about 3% to spare for another release of the compiler.
for (const [name, most] of Object.entries({ embed: 104_000, playground: 159_000 })) {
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
