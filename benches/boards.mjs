// Boards drawn from a fresh seed. SEED repeats a run.

import { api } from '../tests/support.mjs';

export const SEED = Number(process.env.SEED ?? crypto.getRandomValues(new Uint32Array(1))[0]);
let state = SEED | 0;

function below(count) {
  state = (state + 0x9e3779b9) | 0;
  const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return Math.floor((((again ^ (again >>> 15)) >>> 0) / 2 ** 32) * count);
}

/** Per cent of walls, earth and holes. */
export const FLOORS = { sparse: [2, 0, 0], mixed: [15, 10, 1], 'mostly earth': [10, 80, 0] };

function roomText(side, tile) {
  const bytes = Buffer.alloc(2 * side * side, ' ');
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) bytes[2 * (row * side + column)] = tile(row, column).charCodeAt(0);
    bytes[2 * (row + 1) * side - 1] = 10;
  }
  // One flat string, as read from a file.
  return Buffer.concat([Buffer.from(`${side} ${side}\n`), bytes]).toString();
}

/** From one corner to the other. */
export function room(side, [walls, earth, holes]) {
  return roomText(side, (row, column) => {
    const [left, roll] = [2 * side - 2 - row - column, below(100)];
    if (row + column === 0 || left === 0) return left ? 'A' : 'B';
    if (roll < walls) return 'W';
    return roll < walls + earth ? 'E' : roll < walls + earth + holes ? 'H' : 'I';
  });
}

/** Between the top corners, with a wall down most of the middle. Most of it has to be searched. */
export function divided(side, floor) {
  const rows = room(side, floor).replace('B', 'I').split('\n');
  const put = (row, column, tile) => row.slice(0, 2 * column) + tile + row.slice(2 * column + 1);
  rows[1] = put(rows[1], side - 1, 'B');
  return Buffer.from(
    rows.map((row, number) => (number && number < 0.9 * side ? put(row, side >> 1, 'W') : row)).join('\n'),
  ).toString();
}

/** One corridor of earth that winds through a room of odd side. */
export function zigzag(side) {
  const gap = (row) => (row % 4 === 1 ? side - 1 : 0);
  return roomText(side, (row, column) => {
    if (row + column === 0) return 'A';
    if (row === side - 1 && column === gap(side)) return 'B';
    return row % 2 && column !== gap(row) ? 'W' : 'E';
  });
}

/** Draws boards until one has a route. */
export function solvable(draw) {
  for (;;) {
    const text = draw();
    if (api.solve(text).steps !== null) return text;
  }
}

/** With so many per cent of the squares a jump, each to within `reach` squares. */
export function course(squares, percent, reach = squares) {
  const lists = [[], []];
  for (let from = 2; from < squares; from++) {
    if (below(100) >= percent) continue;
    const [low, high] = [Math.max(1, from - reach), Math.min(squares - 1, from + reach)];
    const to = low + below(high - low + 1);
    if (to !== from) lists[Number(to < from)].push(`${from}->${to}`);
  }
  return Buffer.from(
    `squares: ${squares}\nladders: ${lists[0].join(', ')}\nsnakes: ${lists[1].join(', ')}\n`,
  ).toString();
}

export function ladder(lines, rows) {
  const labels = Array.from({ length: lines }, (_, line) => (lines < 90 ? String.fromCharCode(33 + line) : `n${line}`));
  const body = Array.from({ length: rows }, () => {
    const gaps = [];
    while (gaps.length < lines - 1) gaps.push(gaps.at(-1) !== '--' && below(3) === 0 ? '--' : '  ');
    return `|${gaps.join('|')}|`;
  });
  return Buffer.from(
    [`${3 * lines - 2} ${rows + 2}`, labels.join('  '), ...body, labels.join('  ')].join('\n'),
  ).toString();
}
