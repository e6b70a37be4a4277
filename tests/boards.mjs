// Random boards for property tests, each with its rules stated again as plainly as can be.
// A board has its `text`, and a `confirm` that holds a solution to those rules.

import assert from 'node:assert/strict';
import * as check from 'fast-check';

const list = (item, length) => check.array(item, { minLength: length, maxLength: length });
const between = (min, max) => check.noBias(check.integer({ min, max }));

/** The least cost from `start` to `end`, or null. `moves` lists where a place leads, and at what cost. */
function cheapest(start, end, moves) {
  const [costs, open] = [new Map([[start, 0]]), new Set([start])];
  for (const from of open) {
    open.delete(from);
    for (const [to, cost] of from === end ? [] : moves(from)) {
      if (costs.get(to) <= costs.get(from) + cost) continue;
      costs.set(to, costs.get(from) + cost);
      open.add(to);
    }
  }
  return costs.get(end) ?? null;
}

const HEADINGS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

function room({ width, tiles, markers: [start, exit], byMoves, icyStart, icyExit }) {
  const cells = tiles.with(start, 'A').with(exit, 'B');
  const rows = Array.from({ length: cells.length / width }, (_, row) => cells.slice(row * width, (row + 1) * width));
  const slippery = `I${icyStart ? 'A' : ''}${icyExit ? 'B' : ''}`;
  /** Where a move rests and how far it goes, unless it is blocked or fatal. */
  const slide = (from, direction) => {
    const [down, across] = HEADINGS[direction];
    let [row, column, length] = [Math.floor(from / width), from % width, 0];
    while ((rows[row + down]?.[column + across] ?? 'W') !== 'W') {
      [row, column, length] = [row + down, column + across, length + 1];
      if (!slippery.includes(rows[row][column])) break;
    }
    return length > 0 && rows[row][column] !== 'H' ? [row * width + column, length] : undefined;
  };
  const slides = (from) => Array.from('UDLR', (direction) => slide(from, direction)).filter(Boolean);
  const steps = cheapest(start, exit, (from) => slides(from).map(([to, length]) => [to, byMoves ? 1 : length]));
  const settings = [byMoves && 'count: moves', icyStart && 'start: ice', icyExit && 'exit: ice'].filter(Boolean);
  return {
    text: [...settings, `${rows.length} ${width}`, ...rows.map((row) => row.join(' '))].join('\n'),
    steps,
    algorithms: ['dijkstra', 'astar', ...(byMoves ? ['bfs'] : [])],
    confirm(solution) {
      assert.equal(solution.steps, steps);
      if (steps === null) return;
      let [path, total] = [[start], 0];
      for (const direction of solution.directions) {
        const [to, length] = slide(path.at(-1), direction);
        path.push(to);
        total += byMoves ? 1 : length;
      }
      assert.deepEqual([[...solution.path], path.at(-1), total], [path, exit, steps]);
    },
  };
}

/** A tile is drawn from one of these, so each gives another kind of room. */
const FLOORS = ['IIIIIIIIIW', 'IIIIIIIIIIIIIWWWEEEH', 'EEEEEIIIWH', 'IIEEEWWW'];

function roomsBetween(least, most) {
  const shapes = check.tuple(between(least + 1, most), between(least, most), check.constantFrom(...FLOORS));
  return shapes.chain(([width, height, floor]) =>
    check.record({
      width: check.constant(width),
      tiles: list(check.noBias(check.constantFrom(...floor)), width * height),
      markers: check.uniqueArray(between(0, width * height - 1), { minLength: 2, maxLength: 2 }),
      byMoves: check.boolean(),
      icyStart: check.boolean(),
      icyExit: check.boolean(),
    }),
  );
}

/** The larger rooms have rows of more than 64 cells, which span two words of the solver's index. */
export const rooms = check
  .oneof({ weight: 9, arbitrary: roomsBetween(1, 12) }, { weight: 1, arbitrary: roomsBetween(60, 80) })
  .map(room);

function ghostLeg(wishes) {
  const rows = wishes.map((row) => [...row]);
  // No two rungs may touch.
  for (const rungs of rows) for (const gap of rungs.keys()) rungs[gap] &&= !rungs[gap - 1];
  const [top, bottom] = ['from', '終'].map((name) => Array.from([0, ...rows[0]], (_, line) => name + line));
  const walks = top.map((_, start) => {
    let [line, crossings] = [start, 0];
    for (const rungs of rows) {
      const step = rungs[line] ? 1 : rungs[line - 1] ? -1 : 0;
      [line, crossings] = [line + step, crossings + Math.abs(step)];
    }
    return { pair: [top[start], bottom[line]], crossings };
  });
  const diagram = rows.map((rungs) => `|${rungs.map((rung) => (rung ? '--|' : '  |')).join('')}`);
  return {
    text: [`top: ${top.join(', ')}`, `bottom: ${bottom.join(', ')}`, ...diagram].join('\n'),
    confirm({ pairs, crossings }) {
      assert.deepEqual(
        pairs.map((pair, line) => ({ pair, crossings: crossings[line] })),
        walks,
      );
    },
  };
}

export const ghostLegs = check
  .tuple(check.oneof(between(0, 7), between(0, 140)), between(1, 20))
  .chain(([gaps, rows]) => list(list(check.boolean(), gaps), rows))
  .map(ghostLeg);

function course({ last, die, finish, wishes }) {
  const jumps = new Map(wishes.filter(([from, to]) => from !== to));
  const afterThrow = (from, roll) => {
    const excess = from + roll - last;
    if (excess > 0 && finish === 'exact') return from;
    const square = excess <= 0 ? from + roll : finish === 'bounce' ? last - excess : last;
    return jumps.get(square) ?? square;
  };
  const steps = cheapest(1, last, (from) => Array.from({ length: die }, (_, face) => [afterThrow(from, face + 1), 1]));
  const [ladders, snakes] = [true, false].map((up) =>
    [...jumps].filter(([from, to]) => to > from === up).map((jump) => jump.join('->')),
  );
  return {
    text: `squares: ${last}\ndie: ${die}\nfinish: ${finish}\nladders: ${ladders.join(', ')}\nsnakes: ${snakes.join(', ')}`,
    steps,
    algorithms: [''],
    confirm(solution) {
      assert.equal(solution.steps, steps);
      if (steps === null) return;
      const path = [1];
      for (const roll of solution.rolls) {
        assert.ok(roll >= 1 && roll <= die);
        path.push(afterThrow(path.at(-1), roll));
      }
      assert.deepEqual([[...solution.path], path.at(-1), path.length - 1], [path, last, steps]);
    },
  };
}

export const courses = between(9, 200)
  .chain((last) =>
    check.record({
      last: check.constant(last),
      die: between(1, 7),
      finish: check.constantFrom('exact', 'bounce', 'overshoot'),
      wishes: check.array(check.tuple(between(2, last - 1), between(1, last)), { maxLength: last, size: 'max' }),
    }),
  )
  .map(course);

/** Checks a property on random values, the same ones each time. A failure is shrunk to a small example. */
export function forAll(cases, ...arbitrariesAndTest) {
  return check.assert(check.property(...arbitrariesAndTest), { seed: 1, numRuns: cases, includeErrorInReport: true });
}
