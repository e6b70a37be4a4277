// The manifest and the JSX types keep up with the element.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PathPuzzle } from '../../dist/element.js';

const read = (file) => readFileSync(file, 'utf8');
const observed = PathPuzzle.observedAttributes.filter((name) => name !== 'class' && name !== 'style');
const [element] = JSON.parse(read(JSON.parse(read('package.json')).customElements)).modules[0].declarations;
const missingFrom = (names) => observed.filter((name) => !names.includes(name));

test('the manifest names every attribute, and its property', () => {
  assert.ok(observed.includes('mode'));
  assert.deepEqual(missingFrom(element.attributes.map(({ name }) => name)), []);
  assert.deepEqual(missingFrom(element.members.map(({ name }) => name)), []);
});

test("the manifest's other members are the element's", () => {
  const others = element.members.filter(({ attribute }) => !attribute).map(({ name }) => name);
  assert.deepEqual(
    others.filter((name) => name in PathPuzzle.prototype),
    others,
  );
});

for (const framework of ['react', 'preact']) {
  test(`the JSX types for ${framework} name every attribute`, () => {
    const props = [...read(`dist/${framework}.d.ts`).matchAll(/^ {2}(\w+)\?:/gm)].map(([, name]) => name);
    assert.deepEqual(missingFrom(props), []);
  });
}
