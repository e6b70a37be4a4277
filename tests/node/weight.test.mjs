import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LESSON_CEILING, total, weigh } from '../../benches/weight.mjs';

const wasmIn = (parts) => parts.map(([name]) => name).filter((name) => name.endsWith('.wasm'));

// This counts every file that the element can fetch, so it covers each puzzle, each mode and a mistyped board.
test('a lesson fetches one wasm, and no more bytes than its ceiling', () => {
  const parts = weigh('element.js', 'element.css');
  assert.match(wasmIn(parts).join(), /^embed_bg-[\w-]+\.wasm$/);
  assert.ok(total(parts) <= LESSON_CEILING, `${total(parts)} bytes: ${parts.join('; ')}`);
});

test('the playground and the API share one wasm', () => {
  const shared = wasmIn(weigh('pathplay.js'));
  assert.match(shared.join(), /^full_bg-[\w-]+\.wasm$/);
  assert.deepEqual(wasmIn(weigh('index.html')), shared);
});
