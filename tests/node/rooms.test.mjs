// The campaign and the daily rooms of the page for playing.

import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { api } from '../support.mjs';

const CLOCKWISE = 'URDL';
const STEPS = { U: [-1, 0], R: [0, 1], D: [1, 0], L: [0, -1] };

/** A room's settings, tiles, best route and analysis. */
function read(text) {
  const settings = Object.fromEntries([...text.matchAll(/^(\w+): (.*)/gm)].map(([, name, value]) => [name, value]));
  const rows = text.match(/^[IWEHAB]( [IWEHAB])*$/gm).map((row) => row.split(' '));
  const [tiles, width, height] = [rows.flat(), rows[0].length, rows.length];
  const [start, flag] = [tiles.indexOf('A'), tiles.indexOf('B')];
  return { ...settings, ...api.solve(text), ...api.analyze(text), text, tiles, width, height, start, flag };
}

const withSetting = ({ text }, name, value) =>
  read(`${name}: ${value}\n${text.replace(new RegExp(`^${name}: .*\n`, 'm'), '')}`);
const position = ({ width }, cell) => [Math.floor(cell / width), cell % width];

/** Rows plus columns from a cell to the flag. */
function gap(room, cell) {
  const [[row, column], [flagRow, flagColumn]] = [position(room, cell), position(room, room.flag)];
  return Math.abs(row - flagRow) + Math.abs(column - flagColumn);
}

/** The next cell, unless it is past the edge. */
function beside(room, cell, direction) {
  const [row, column] = position(room, cell).map((at, axis) => at + STEPS[direction][axis]);
  return row >= 0 && row < room.height && column >= 0 && column < room.width ? row * room.width + column : undefined;
}

/** The cell where a slide ends, which may be a hole. */
function slide(room, cell, direction) {
  const next = beside(room, cell, direction);
  if (next === undefined || room.tiles[next] === 'W') return cell;
  const isIce = room.tiles[next] === 'I' || (next === room.flag && room.exit === 'ice');
  return isIce ? slide(room, next, direction) : next;
}

const slides = (room, cell) => [...CLOCKWISE].map((direction) => slide(room, cell, direction));
const has = (room, tiles) => [...tiles].every((tile) => room.tiles.includes(tile));
const toGo = (room, cell) => room.distances[room.places.indexOf(cell)] ?? Number.POSITIVE_INFINITY;
const startsAway = (room) => gap(room, room.path[1]) > gap(room, room.start);
const canFall = (room, cell) => slides(room, cell).some((end) => room.tiles[end] === 'H');

/** What ends each slide of the best route but the last: `edge`, `wall` or `earth`. */
function brakes(room) {
  return room.path.slice(1, -1).map((cell, move) => {
    if (room.tiles[cell] === 'E') return 'earth';
    return beside(room, cell, room.directions[move]) === undefined ? 'edge' : 'wall';
  });
}

/** Where a player ends up who always takes the slide that ends nearest to the flag. */
function greedyEnd(room, cell = room.start) {
  const [nearest] = slides(room, cell).toSorted((one, other) => gap(room, one) - gap(room, other));
  return gap(room, nearest) < gap(room, cell) ? greedyEnd(room, nearest) : cell;
}

function misleads(room) {
  const end = greedyEnd(room);
  return gap(room, end) <= 2 && toGo(room, end) > room.steps;
}

/** Whether the flag can be entered in one direction only. */
function hasOneWayIn(room) {
  const others = room.places.filter((cell) => cell !== room.flag);
  return [...CLOCKWISE].filter((way) => others.some((cell) => slide(room, cell, way) === room.flag)).length === 1;
}

function isSpiral({ directions }) {
  const turns = CLOCKWISE.repeat(directions.length);
  return turns.includes(directions) || turns.includes([...directions].reverse().join(''));
}

const isCentred = ({ flag, tiles }) => flag === (tiles.length - 1) / 2;
const isSlippery = (room) => room.exit === 'ice' && withSetting(room, 'exit', 'earth').moves < room.moves;

/** Whether the route of fewest cells has more moves, and fewer cells, than the route of fewest moves. */
function countsDiffer(room) {
  const [quick, short] = [withSetting(room, 'count', 'moves'), withSetting(room, 'count', 'cells')];
  return short.moves > quick.moves && short.cells < quick.cells;
}

const source = readFileSync('www/play/campaign.txt', 'utf8');
const campaign = source.split(/^---$/m).slice(1).map(read);
const titled = (wanted) => campaign.find(({ title }) => title === wanted);

/** What each room's note says or implies, by the room's title. */
const CLAIMS = {
  'First slide': (room) => room.moves === 1 && room.cells > 1,
  'The edge': (room) => brakes(room).join() === 'edge',
  Brakes: (room) => brakes(room).join() === 'wall,wall',
  Zigzag: (room) => new Set(room.directions).size === 2,
  'Next door': (room) => gap(room, room.start) === 2 && startsAway(room),
  'Run-up': (room) => room.path.some((cell) => gap(room, cell) > gap(room, room.start)),
  'Solid ground': (room) => brakes(room).join() === 'earth,earth',
  Islands: (room) => !has(room, 'W') && brakes(room).every((brake) => brake === 'earth'),
  'Mind the hole': (room) => canFall(room, room.start),
  'Thin ice': (room) => room.path.some((cell) => room.tiles[cell] === 'E' && canFall(room, cell)),
  'Home again': (room) => room.traps.length === 0 && withSetting(room, 'start', 'ice').traps.length > 0,
  'One way': (room) => room.traps.includes(greedyEnd(room)),
  'Cold corners': ({ traps, width, tiles }) =>
    [0, width - 1, tiles.length - width, tiles.length - 1].every((corner) => traps.includes(corner)),
  'Slippery flag': isSlippery,
  'Just passing': isSlippery,
  'So close': misleads,
  Mirage: misleads,
  'Last move first': hasOneWayIn,
  Rewind: hasOneWayIn,
  'Snail shell': (room) => isSpiral(room) && isCentred(room),
  Whirlpool: (room) => isSpiral(room) && isCentred(room),
  'Figure skating': (room) => isSpiral(room) && !isCentred(room),
  'The hare': (room) => room.count === 'moves' && countsDiffer(room),
  'The tortoise': (room) => room.count === 'cells' && room.tiles.join() === titled('The hare').tiles.join(),
  'Small steps': (room) => room.count === 'cells' && countsDiffer(room),
  Windmill: (room) => room.count === 'moves' && has(room, 'WEH'),
  'Grand tour': (room) => gap(room, room.start) === 1 && isSlippery(room),
  'Rock garden': (room) => room.start - room.flag === 2 && room.tiles[room.flag + 1] === 'W',
  'Black ice': (room) => has(room, 'H') && room.traps.length > 0,
  Snowflake: (room) => has(room, 'WEH') && isSlippery(room),
};

test('the campaign is a set, with a claim for each room', () => {
  assert.match(source, /^set: Campaign$/m);
  assert.equal(api.boards(source).length, campaign.length);
  assert.deepEqual(
    campaign.map(({ title }) => title),
    Object.keys(CLAIMS),
  );
});

for (const room of campaign) {
  test(`${room.title} fits a phone, has one best route, and is as its note says`, () => {
    assert.match(room.title, /^\S+( \S+){0,2}$/);
    assert.match(room.note, /^[^.\d]{1,68}\.$/);
    assert.match(room.count, /^(moves|cells)$/);
    assert.ok(room.width <= 10 && room.height <= 10);
    assert.ok(room.steps > 0 && room.unique);
    assert.deepEqual(room.idleWalls, []);
    assert.ok(CLAIMS[room.title](room), room.note);
  });
}

test('no room uses an idea before the room that brings it in', () => {
  const first = (uses) => campaign.find(uses).title;
  const ideas = [
    (room) => has(room, 'W'),
    (room) => has(room, 'E'),
    (room) => has(room, 'H'),
    (room) => room.traps.length > 0,
    (room) => room.exit === 'ice',
    (room) => room.count === 'cells',
  ];
  assert.deepEqual(ideas.map(first), [
    'Brakes',
    'Solid ground',
    'Mind the hole',
    'One way',
    'Slippery flag',
    'The tortoise',
  ]);
});

test('moves broadly rise, though a new idea may start small', () => {
  const moves = campaign.map((room) => room.moves);
  assert.deepEqual([moves[0], moves.at(-1)], [1, 20]);
  for (let index = 1; index < moves.length; index++) {
    assert.ok(moves[index] <= Math.max(...moves.slice(0, index)) + 2, `${campaign[index].title} is a leap`);
  }
  const tenFrom = (index) => moves.slice(index, index + 10).reduce((sum, count) => sum + count);
  for (let index = 5; index + 10 <= moves.length; index += 5) assert.ok(tenFrom(index) > tenFrom(index - 5));
});

const codes = readFileSync('www/play/daily.txt', 'utf8').trim().split(/\s+/);

test('the daily rooms are 104 weeks of different rooms', () => {
  assert.equal(codes.length, 104 * 7);
  assert.equal(new Set(codes.map((code) => api.decode(code))).size, codes.length);
});

test('each daily room has one best route, from 6 or 7 moves on Monday to 18 or 19 on Sunday', () => {
  for (const [day, code] of codes.entries()) {
    const room = read(api.decode(code));
    const [least, line] = [6 + 2 * (day % 7), `line ${day + 1}`];
    assert.deepEqual([room.title, room.count, room.unique, room.idleWalls], [undefined, 'moves', true, []], line);
    assert.ok(room.steps === least || room.steps === least + 1, line);
    assert.ok(room.width <= 10 && room.height <= 10, line);
  }
});

// Results are stored by date, and everyone plays the same room on the same day, whichever release they have.
test('the daily rooms never change', () => {
  assert.equal(hash('sha256', codes.join('\n')), 'f0772da6707e165cff8194f394f3fd2ad789e5ebbd55579e3faea72c45371e81');
});
