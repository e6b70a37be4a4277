// The judge against fast-check, on wrong programs: how many runs each takes, and how small a failing board it ends on.

import * as fc from 'fast-check';
import { load } from '../dist/pathplay.js';
import { SEED } from './boards.mjs';

const api = await load();
const SEEDS = 9;
/** As many boards as the judge may try. */
const NUM_RUNS = 300;

const between = (min, max) => fc.integer({ min, max });
const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const different = (length, item) => fc.uniqueArray(item, { minLength: length, maxLength: length });

const rooms = fc
  .tuple(between(1, 30), between(1, 30))
  .filter(([height, width]) => height * width > 1)
  .chain(([height, width]) =>
    fc
      .tuple(exactly(height * width, fc.constantFrom(...'IIIIIIWWEH')), different(2, between(0, height * width - 1)))
      .map(([tiles, [start, exit]]) => {
        const all = tiles.with(start, 'A').with(exit, 'B');
        const rows = Array.from({ length: height }, (_, row) => all.slice(row * width, (row + 1) * width).join(' '));
        return `${height} ${width}\n${rows.join('\n')}\n`;
      }),
  );

const label = between(33, 126).map((code) => String.fromCharCode(code));
const diagrams = fc.tuple(between(2, 34), between(1, 98)).chain(([lines, rows]) =>
  fc
    .tuple(different(lines, label), different(lines, label), exactly(rows, exactly(lines - 1, fc.boolean())))
    .map(([top, bottom, rungs]) => {
      const drawn = (row) =>
        row.reduce((line, isRung) => `${line}${isRung && !line.endsWith('-|') ? '--' : '  '}|`, '|');
      return `${3 * lines - 2} ${rows + 2}\n${[top.join('  '), ...rungs.map(drawn), bottom.join('  ')].join('\n')}\n`;
    }),
);

const courses = fc
  .tuple(between(0, 15), between(0, 15))
  .chain(([ladders, snakes]) =>
    different(2 * (ladders + snakes), between(1, 100)).map((squares) => {
      const jump = (_, number) =>
        squares.slice(2 * number, 2 * number + 2).sort((one, other) => (number < ladders ? one - other : other - one));
      return `${[[ladders, snakes], ...Array.from({ length: ladders + snakes }, jump)].map((pair) => pair.join(' ')).join('\n')}\n`;
    }),
  )
  .filter((input) => !/\n(1|100) /.test(input));

const KINDS = {
  ice: { boards: rooms, size: (height, width) => height * width },
  legs: { boards: diagrams, size: (width, height) => ((width + 2) / 3) * (height - 2) },
  snakes: { boards: courses, size: (ladders, snakes) => ladders + snakes },
};

const words = (output) => `${output}`.trim().split(/\s+/).join(' ');

async function byFastCheck(kind, program, right, seed) {
  let runs = 0;
  const property = fc.property(KINDS[kind].boards, (input) => {
    const expected = words(right(input));
    fc.pre(expected !== '-1');
    runs++;
    return words(program(input)) === expected;
  });
  const { promise, resolve } = Promise.withResolvers();
  const plugins = [() => ({ onAllRunsComplete: resolve })];
  await fc.assert(property, { seed, numRuns: NUM_RUNS, plugins, noDefaultPlugins: true });
  return { runs, input: (await promise).counterexample?.[0] };
}

async function byJudge(kind, program, _right, seed) {
  const { runs, failure } = await api.judge(program, { kind, seed });
  return { runs, input: failure?.input };
}

const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];

/** The medians over seeds. The size is that of the seeds on which the program was caught. */
async function measure(contender, kind, program, right) {
  const results = [];
  for (let seed = 0; seed < SEEDS; seed++) results.push(await contender(kind, program, right, SEED * 100 + seed));
  const sizes = results
    .filter(({ input }) => input)
    .map(({ input }) => KINDS[kind].size(...input.split(/\s/, 2).map(Number)));
  return { found: sizes.length, runs: median(results.map(({ runs }) => runs)), size: median(sizes) };
}

export async function judge() {
  const rows = [];
  for (const kind of Object.keys(KINDS)) {
    const { right, wrong } = await import(`../tests/programs/${kind}.mjs`);
    for (const { name, program } of wrong) {
      const [ours, peer] = [
        await measure(byJudge, kind, program, right),
        await measure(byFastCheck, kind, program, right),
      ];
      rows.push({
        program: `${kind}: ${name}`,
        ...ours,
        'peer found': peer.found,
        'peer runs': peer.runs,
        'peer size': peer.size,
      });
    }
  }
  console.table(rows);
  // A program that the peer never catches has no size to compare.
  const sum = (column, some = rows) => some.reduce((total, row) => total + row[column], 0);
  const both = rows.filter((row) => row['peer found']);
  console.log(`Caught: ${sum('found')} of ${SEEDS * rows.length}, and by the peer ${sum('peer found')}`);
  console.log(
    `Runs: ${sum('runs')} against ${sum('peer runs')}. Size: ${sum('size', both)} against ${sum('peer size', both)}`,
  );
}
