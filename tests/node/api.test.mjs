import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { api, COURSE, commandLine, LADDER, LONG_ROOM, ROOM } from '../support.mjs';

const { solve, check, analyze, generate, hardest, encode, decode, toSvg } = api;

test('solves the examples of the rules', () => {
  const { directions, path, ...rest } = solve(ROOM);
  assert.deepEqual(rest, { kind: 'ice', steps: 8, cells: 8, moves: 4, notes: [] });
  assert.deepEqual([directions, path], ['RDLU', [1, 2, 14, 13, 7]]);
  assert.equal(solve(LONG_ROOM).steps, 18);
  assert.deepEqual(solve(LADDER).pairs, [
    ['A', '2'],
    ['B', '1'],
    ['C', '3'],
  ]);
  assert.equal(solve(COURSE).steps, 3);
  assert.equal(solve('A W B').steps, null);
});

test('gives long lists as typed arrays that outlive the call', () => {
  const { path } = solve('squares: 10000');
  solve('squares: 1000000');
  assert.deepEqual([path instanceof Uint32Array, path.at(-1)], [true, 10000]);
});

test('throws errors with a code, and stays usable', () => {
  assert.throws(() => solve('1 3\nA é B'), { code: 'unreadable', line: 2, column: 3, message: /^line 2, column 3: / });
  const several = '2\n0\n0\n1\n2 100\n0';
  for (const [code, call] of [
    ['unfinished', () => solve('A I I')],
    ['several', () => solve(several)],
    ['unreadable', () => solve(ROOM, { kind: 'legs' })],
    ['unreadable', () => solve('top: \ud800\nbottom: a\n|')],
    ['limit', () => solve(' '.repeat(2 ** 26 + 1))],
    ['option', () => solve(several, { index: 2 })],
    ['option', () => solve(ROOM, { cuont: 'moves' })],
    ['option', () => solve(COURSE, { count: 'moves' })],
    ['option', () => solve(ROOM, 'ice')],
    ['option', () => solve(5)],
    ['option', () => analyze(COURSE, { players: 1.5 })],
    ['option', () => generate({ width: 5 })],
    ['option', () => generate({ kind: 'legs', top: 'a, b' })],
    ['option', () => generate({ kind: 'legs', top: ['a', 'b'], bottom: ['c'] })],
    ['option', () => generate({ kind: 'ice', seed: -1 })],
    ['damaged', () => decode(encode(ROOM).slice(0, -1))],
  ]) {
    assert.throws(call, (error) => error instanceof Error && error.code === code, `${call}`);
  }
  assert.equal(solve(several, { index: 1 }).steps, 1);
});

test('takes attempts as text and as lists', () => {
  for (const text of [ROOM, LADDER, COURSE]) {
    const { directions, pairs, rolls } = solve(text);
    assert.equal(check(text, directions ?? pairs ?? rolls).optimal, true);
    assert.equal(check(text, []).valid, false);
  }
  assert.equal(check(COURSE, [2, 1.5]).failedAt, 1);
  assert.equal(check(ROOM, ['R', '', 'D']).failedAt, 1);
});

test('a seed gives the same board natively and in wasm, and no seed another each time', () => {
  for (const order of [
    { kind: 'ice', width: 11, height: 9, moves: 14, holes: 2, seed: 7 },
    { kind: 'snakes', squares: 144, ladders: 9, snakes: 8, expected: 41.5, seed: 2n ** 70n },
    { kind: 'legs', top: [...'abcdefghijkl'], seed: 0 },
  ]) {
    const flags = Object.entries(order).flatMap(([name, value]) => [`--${name}`, `${value}`]);
    assert.equal(generate(order), commandLine(['generate', ...flags]));
    assert.notEqual(generate({ ...order, seed: undefined }), generate({ ...order, seed: undefined }));
  }
  assert.ok(solve(hardest({ width: 7, height: 6, walls: 4, seconds: 0.01 })).steps > 4);
});

test('takes a number of seconds with no digit before its point', () => {
  for (const seconds of ['.05', '0.05', 0.05]) {
    assert.equal(hardest({ width: 5, height: 4, walls: 3, seconds }).match(/W/g).length, 3);
  }
  assert.equal(commandLine('hardest --width 5 --height 4 --walls 3 --seconds .05'.split(' ')).match(/W/g).length, 3);
  assert.throws(() => hardest({ seconds: '.' }), { code: 'option' });
});

test('markup in a title or a label stays text in a picture', () => {
  const picture = toSvg('title: <script>&"\ntop: </text><a>, b\nbottom: 1, 2\n|--|', { animate: true });
  assert.doesNotMatch(picture, /<script|<a>/);
  assert.match(picture, /&#60;script&#62;&#38;/);
});

test('the largest room solves within 512 MB of wasm memory', async () => {
  const core = await import('../../www/generated/full.js');
  const { memory } = core.initSync({ module: readFileSync('www/generated/full_bg.wasm') });
  const earth = `${'E '.repeat(4095)}E\n`;
  const text = `count: moves\n4096 4096\nA${earth.repeat(4096).slice(1, -2)}B`;
  assert.equal(core.solve(text).steps, 8190);
  assert.ok(memory.buffer.byteLength < 512e6, `${memory.buffer.byteLength}`);
});
