// What has no peer here: the largest analyses, and the generators.

import { api } from '../tests/support.mjs';
import { course, SEED } from './boards.mjs';
import { duration, median, race, row, table } from './timing.mjs';

const time = (work) => duration(race({ work: () => void work() }).work);

export function features() {
  table('Snakes analysis, with 20% jumps', 'Squares', 'Long jumps', 'Short jumps');
  for (const squares of [1250, 2500, 5000, 10_000]) {
    row(squares, ...[course(squares, 20), course(squares, 20, 20)].map((text) => time(() => api.analyze(text))));
  }
  const crowded = course(10_000, 95);
  row(
    '10000, with 95% jumps',
    time(() => api.analyze(crowded)),
    '',
  );

  table('Generators', 'Order', 'Result');
  let seed = SEED;
  for (const [name, order] of [
    [
      '12 × 12, 15 moves, trap-free and unique',
      { kind: 'ice', width: 12, height: 12, moves: 15, trapFree: true, unique: true },
    ],
    ['40 × 40, 80 moves', { kind: 'ice', width: 40, height: 40, moves: 80 }],
    ['100 squares, 20 throws', { kind: 'snakes', expected: 20 }],
    ['A lottery for 1,000', { kind: 'legs', top: Array.from({ length: 1000 }, (_, line) => `n${line}`) }],
  ]) {
    row(
      name,
      time(() => api.generate({ ...order, seed: seed++ })),
    );
  }
  const hardest = (width, height, walls, seconds) =>
    api.solve(api.hardest({ width, height, walls, seconds, seed: seed++ })).steps;
  row(
    'Hardest 7 × 6 with 3 to 8 walls, 1 s each',
    `${[3, 4, 5, 6, 7, 8].map((walls) => hardest(7, 6, walls, 1)).join(', ')} moves`,
  );
  const tries = [0, 1, 2].map(() => hardest(16, 16, 20, 10));
  row('Hardest 16 × 16 with 20 walls, 10 s, three tries', `${tries.join(', ')} moves (median ${median(tries)})`);
  row(
    'Hardest 18 × 18 with 7 to 10 walls, 5 s each',
    `${[7, 8, 9, 10].map((walls) => hardest(18, 18, walls, 5)).join(', ')} moves`,
  );
}
