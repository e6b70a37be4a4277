import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { api, commandLine, LADDER, ROOM } from '../support.mjs';

const COURSE = 'squares: 30\ncolumns: 6\nwords: 5=cat, 9="Hop, then clap"\nladders: 3->22\nsnakes:\n';
const LEGS = api.decode(api.encode(LADDER));
const SET = `set: Winter walk\n---\ntitle: First steps\nnote: The flag stops you.\n${ROOM}---\n${COURSE}---\n${LEGS}`;
const many = (count) => Array(count).fill('AB').join('\n---\n');

test('a set is one text and one code, and other calls take its index', () => {
  const code = api.encode(SET);
  assert.equal(api.decode(code), SET);
  assert.deepEqual(api.boards(SET), [`title: First steps\n${ROOM}`, COURSE, LEGS]);
  assert.equal(api.solve(SET, { index: 1 }).steps, 3);
  assert.equal(api.decode(api.encode(SET, { index: 1 })), COURSE);
  for (const call of [api.solve, api.analyze, api.toSvg, api.trace])
    assert.throws(() => call(SET), { code: 'several' });
  assert.equal(commandLine(['link'], SET), `${code}\n`);
  for (const text of ['set:\n---\n1 2\nA B\n', '1 2\nA B\n---\n1 2\nB A\n', 'set: One\n---\nnote: 雪\n1 2\nA B\n']) {
    assert.equal(api.decode(api.encode(text)), text);
  }
});

test('a set reads the same as people save and type it', () => {
  for (const text of [
    `\ufeff${SET.replaceAll('\n', '\r\n')}`,
    SET.replaceAll('---\n', '\n  ---  \n\n'),
    SET.replaceAll('---\n', '—\n'),
    SET.replaceAll('---\n', '-----\n'),
    SET.replaceAll('---\n', '--\n'),
    `${SET.replace('set:', 'Set:').replace('note:', 'Note:')}---\n`,
    SET.replace('walk\n---', 'walk'),
    `\`\`\`text\n${SET}\`\`\``,
  ]) {
    assert.equal(api.decode(api.encode(text)), SET);
  }
});

test('a fault in a set is told at its place, and hyphens around one board make no set', () => {
  assert.throws(() => api.boards(SET.replace('I W I', 'I Q I')), { code: 'unreadable', line: 7, column: 3 });
  assert.throws(() => api.boards('1 2\nA B\n---\n1 3\nA Q B'), { code: 'unreadable', line: 5 });
  assert.throws(() => api.boards(SET.replace(`---\n${COURSE}`, `\n${COURSE}`)), { code: 'unreadable' });
  assert.equal(api.boards(SET.slice(1)).length, 3);
  assert.throws(() => api.boards('set: Nothing\n---\n'), /has no board/);
  assert.equal(api.solve(`Sample input\n---\n${ROOM}\nSample output\n---\n8`).steps, 8);
  assert.equal(api.boards(many(1000)).length, 1000);
  assert.throws(() => api.boards(many(1001)), { code: 'limit' });
});

test('a cut or changed link of a set is refused', () => {
  const code = api.encode(SET);
  for (let place = 1; place < code.length; place++) {
    const changed = code.slice(0, place) + (code[place] === 'a' ? 'b' : 'a') + code.slice(place + 1);
    for (const damaged of [changed, code.slice(0, place)])
      assert.throws(() => api.decode(damaged), { code: 'damaged' });
  }
});

test('the samples of link format 2 open for ever, and what format 1 holds is still written in it', () => {
  const samples = readFileSync('tests/core/links-version-2.txt', 'utf8').split('\n\n');
  assert.ok(samples.length >= 5);
  for (const [, code, text] of samples.map((sample) => /^(\w+)\n(.*)/s.exec(sample))) {
    assert.equal(api.decode(code).trimEnd(), text.trimEnd());
  }
  assert.deepEqual(
    [ROOM, 'squares: 30', COURSE].map((text) => api.encode(text)[0]),
    ['1', '1', '2'],
  );
});

test('columns and words change the picture and no rule', () => {
  assert.deepEqual(api.solve(COURSE), api.solve('squares: 30\nladders: 3->22'));
  const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(api.toSvg('squares: 30\ncolumns: 10'));
  assert.equal(Math.round(width / height), 3);
  assert.match(api.toSvg('words: 5=<b>&'), />&#60;b&#62;&#38;</);
  assert.equal(
    api.decode(api.encode('ladders: 3->22\nwords: 9 = "Hop, then clap" , 5=cat\ncolumns: 6\nsquares: 30')),
    COURSE,
  );
  for (const [setting, message] of [
    ['words: 101=far', /off the board/],
    ['words: 5=cat, 5=dog', /twice/],
    ['words: cat', /5=cat/],
    ['columns: 0', /from 1 to 1,000/],
  ]) {
    assert.throws(() => api.solve(`squares: 100\n${setting}`), message);
  }
  // Texts that used these two words before they were settings read as they did.
  assert.match(api.decode(api.encode('Word list 1\nsquares: 30')), /^title: Word list 1/);
  assert.equal(api.solve('rows: 1\ncolumns: 3\nA I B').steps, 2);
});

test('a generated set rises from the least moves to the most, and ten rooms fit in 250 characters', () => {
  for (let seed = 0; seed < 8; seed++) {
    const set = api.generate({ kind: 'ice', boards: 10, moves: [3, 21], seed });
    assert.deepEqual(
      api.boards(set).map((room) => api.solve(room).steps),
      [3, 5, 7, 9, 11, 13, 15, 17, 19, 21],
    );
    assert.ok(api.boards(set).every((room) => room.includes('E')));
    assert.ok(api.encode(set).length <= 250, `${api.encode(set).length}`);
  }
  assert.equal(api.boards(commandLine(['generate', 'ice', '--boards', '3', '--moves', '2,6'])).length, 3);
  assert.throws(() => api.generate({ kind: 'ice', boards: 3, moves: [9, 2] }), { code: 'option' });
});

test('the generator lays earth, and makes a room with no route', () => {
  for (let seed = 0; seed < 10; seed++) {
    const room = api.generate({ kind: 'ice', moves: 8, earth: 5, holes: 2, unique: true, seed });
    assert.deepEqual([api.solve(room).steps, room.match(/E/g).length, api.analyze(room).unique], [8, 5, true]);
    const lost = api.generate({ kind: 'ice', moves: 8, unsolvable: true, seed });
    assert.equal(api.solve(lost).steps, null);
    assert.ok(api.analyze(lost).traps.length >= 8);
  }
});

test('a picture for print has only black and white', () => {
  for (const text of [ROOM, 'AEHWB', LADDER, 'snakes: 97->3, 94->8\nladders: 4->50']) {
    const colours = api.toSvg(text, { theme: 'print', route: true, layers: ['coordinates'] }).match(/#[\da-f]{6}/g);
    assert.deepEqual([...new Set(colours)].sort(), ['#000000', '#ffffff']);
  }
});
