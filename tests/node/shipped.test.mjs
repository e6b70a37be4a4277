// The oracles and random editing, against the two wasm files that ship.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import * as check from 'fast-check';
import { courses, forAll, ghostLegs, rooms } from '../boards.mjs';

globalThis.ImageData = class {};

/** Canvases that draw nothing, but count their calls and keep any number that no canvas could use. */
function stubSurface() {
  const surface = { calls: 0, faults: [], style: { getPropertyValue: () => '' } };
  const method =
    (name) =>
    (...values) => {
      surface.calls++;
      if (values.some((value) => typeof value === 'number' && !Number.isFinite(value))) surface.faults.push(name);
    };
  const context = new Proxy({ canvas: {} }, { get: (properties, name) => properties[name] ?? method(name) });
  return Object.assign(surface, { still: context, moving: context, scratch: context });
}

const evenly = (...values) => check.noBias(check.constantFrom(...values));
const between = (min, max) => check.noBias(check.integer({ min, max }));
const weighted = (...pairs) => check.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));

const KEYS = 'arrowup arrowdown arrowleft arrowright enter delete escape 1 2 5 6 + - 0 h r z p home end'.split(' ');
const pixel = { x: between(-50, 650), y: between(-50, 450) };
const phase = evenly({ down: 'main' }, { down: 'main' }, { down: 'other' }, 'move', 'move', 'up', 'up', 'cancel');
const mode = evenly('edit', 'edit', 'watch', 'play', 'search');
const messages = weighted(
  [12, check.record({ pointer: check.record({ id: evenly(0, 0, 0, 0, 0, 0, 0, 1), phase, ...pixel }) })],
  [6, check.record({ key: check.record({ name: evenly(...KEYS), shift: evenly(false, false, true) }) })],
  [1, check.record({ mode: check.record({ mode, algorithm: evenly('astar', 'bfs', '') }) })],
  [1, check.record({ press: check.record({ seek: between(0, 40) }) })],
  [1, check.record({ wheel: check.record({ ...pixel, factor: evenly(0.5, 3) }) })],
);
const events = weighted(
  [7, check.record({ message: messages })],
  [2, check.record({ button: between(0, 99) })],
  [1, check.record({ milliseconds: between(0, 900) })],
);

for (const build of ['embed', 'full']) {
  const core = await import(`../../www/generated/${build}.js`);
  const file = readdirSync('dist/assets').find((name) => name.startsWith(`${build}_bg-`));
  const { memory } = core.initSync({ module: readFileSync(`dist/assets/${file}`) });

  function withStage(text, use) {
    const surface = stubSurface();
    const stage = core.Stage.fromText(text, undefined, surface);
    const outcome = use(stage, surface);
    stage.free();
    return outcome;
  }
  const solve = (text) => withStage(text, (stage) => stage.result());

  function lessonResult(text, algorithm) {
    return withStage(text, (stage) => {
      stage.send({ mode: { mode: 'search', algorithm } });
      while (!stage.advance());
      stage.send({ press: 'last' });
      const [key, [count]] = stage.state().report.headline;
      return key === 'noRoute' ? null : count;
    });
  }

  function apply(stage, { message, button, milliseconds }) {
    if (message) {
      stage.send(message);
    } else if (milliseconds === undefined) {
      const buttons = stage.state().report.groups.flatMap(({ items }) => items.filter(({ action }) => action));
      if (buttons.length > 0) stage.send({ press: buttons[button % buttons.length].action });
    } else {
      stage.advance();
      stage.frame(milliseconds / 1000);
    }
  }

  describe(`the ${build} build`, () => {
    for (const [name, boards] of Object.entries({ rooms, courses })) {
      test(`finds a best route through ${name}, and so does each lesson`, async () => {
        let solved = 0;
        await forAll(300, boards, ({ text, steps, algorithms, confirm }) => {
          confirm(solve(text));
          for (const algorithm of algorithms) assert.equal(lessonResult(text, algorithm), steps, algorithm);
          if (steps !== null) solved++;
        });
        assert.ok(solved > 100 && solved < 295, `${solved} had a route`);
      });
    }

    test('ends each line of a ghost leg where a walk does', async () => {
      await forAll(200, ghostLegs, ({ text, confirm }) => confirm(solve(text)));
    });

    test('paints under random use, keeps a board that can be saved, and undoes it all', async () => {
      const sessions = check.array(events, { minLength: 1, maxLength: 200, size: 'max' });
      let edited = 0;
      await forAll(120, check.oneof(rooms, ghostLegs, courses), check.noBias(sessions), ({ text }, session) =>
        withStage(text, (stage, surface) => {
          const [original, edit] = [stage.text(), { mode: { mode: 'edit', algorithm: '' } }];
          stage.fit(600, 400, 1, false, false);
          stage.send(edit);
          for (const event of session) apply(stage, event);
          stage.frame(0);
          assert.deepEqual([surface.calls > 0, surface.faults], [true, []]);

          const linked = core.Stage.fromCode(stage.code(), surface);
          assert.equal(linked.text(), stage.text());
          linked.free();
          if (stage.text() !== original) edited++;

          stage.send(edit);
          for (const _ of session) stage.send({ press: 'undo' });
          assert.equal(stage.text(), original);
        }),
      );
      assert.ok(edited > 60, `${edited} were edited`);
    });

    test('traps when memory runs out, and can then start afresh', () => {
      // With every page taken, the next large allocation fails.
      memory.grow(65_536 - memory.buffer.byteLength / 65_536);
      assert.throws(() => solve(`squares: 1000000${' '.repeat(60e6)}`), WebAssembly.RuntimeError);
      core.restart();
      assert.equal(solve('squares: 1000000').steps, 166_667);
    });
  });
}
