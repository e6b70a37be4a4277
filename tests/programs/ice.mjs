// Solutions of the ice exercise as learners write them. Each flaw is a switch of the one right program.

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

function solution(flaws) {
  const {
    stops = 'EAB',
    blocks = 'W',
    loses = 'H',
    directions = DIRECTIONS,
    key = (row, column) => `${row},${column}`,
  } = flaws;
  const {
    order = (one, other) => one.cost - other.cost,
    add = (cost, cells) => cost + cells,
    shown = (cost) => cost,
  } = flaws;
  return (input) => {
    const [first, second, ...tiles] = input.trim().split(/\s+/);
    const [height, width] = (flaws.swapsSize ? [second, first] : [first, second]).map(Number);
    const {
      rows = height,
      columns = width,
      inside = (row, column) => row >= 0 && column >= 0 && row < rows && column < columns,
    } = flaws;
    const at = (row, column) =>
      row < height && column < width && inside(row, column, height, width) ? tiles[row * width + column] : 'W';
    const start = tiles.indexOf('A');
    const queue = [{ row: Math.floor(start / width), column: start % width, cost: 0, moves: 0 }];
    const [seen, exit] = [new Set(), tiles.indexOf('B')];
    const away = ({ row, column }) => Math.abs(row - Math.floor(exit / width)) + Math.abs(column - (exit % width));
    for (let queued = 1; queue.length;) {
      const place = queue.sort((one, other) => order(one, other, away)).shift();
      if (at(place.row, place.column) === 'B') return shown(place.cost);
      const name = key(place.row, place.column, height, width);
      if ((seen.has(name) && !flaws.marksEarly) || place.moves >= flaws.deepest) continue;
      seen.add(name);
      for (const [down, right] of directions) {
        let [{ row, column }, cells] = [place, 0];
        while (!blocks.includes(at(row + down, column + right))) {
          [row, column, cells] = [row + down, column + right, cells + 1];
          if ((stops + loses).includes(at(row, column))) break;
        }
        const next = key(row, column, height, width);
        if (!cells || loses.includes(at(row, column)) || seen.has(next)) continue;
        if (flaws.stopsEarly && at(row, column) === 'B') return place.cost + cells;
        if (flaws.marksEarly) seen.add(next);
        if (queued++ > flaws.room) throw new RangeError('the queue is full');
        queue.push({ row, column, cost: add(place.cost, cells), moves: place.moves + 1 });
      }
    }
    return -1;
  };
}

export const right = solution({});

/** Each with its flaw, and what the judge should call that, if anything. */
export const wrong = Object.entries({
  'counts moves': [{ add: (cost) => cost + 1 }, /counts moves/],
  'counts the start': [{ shown: (cost) => cost + 1 }, /one too high/],
  'slides over earth': [{ stops: 'AB' }, /slides over earth\./],
  'slides past the exit': [{ stops: 'EA' }, /slides past the exit/],
  'slides over holes': [{ loses: '' }, /slides over holes/],
  'stops before holes': [{ blocks: 'WH' }, /in front of holes/],
  'swaps height and width': [{ swapsSize: true }, /height and width/],
  'searches breadth-first': [{ order: () => 0, marksEarly: true }, /breadth-first/],
  'stops when the exit is queued': [{ stopsEarly: true }, /first reaches the exit/],
  'marks places when queued': [{ marksEarly: true }, /keeps the first cost/],
  'never goes up': [{ directions: DIRECTIONS.slice(0, 3) }],
  'never enters the first column': [{ inside: (row, column) => row >= 0 && column > 0 }],
  'sorts costs as text': [{ order: (one, other) => `${one.cost}`.localeCompare(`${other.cost}`) }],
  overestimates: [{ order: (one, other, away) => one.cost + 2 * away(one) - other.cost - 2 * away(other) }],
  'numbers cells by height': [{ key: (row, column, height) => row * height + column }],
  'joins row and column': [{ key: (row, column) => `${row}${column}` }],
  'holds 20 rows': [{ rows: 20 }],
  'holds 29 columns': [{ columns: 29 }],
  'has a queue of 100': [{ room: 100 }],
  'gives up after 10 moves': [{ deepest: 10 }],
  'counts in a signed byte': [{ shown: (cost) => (cost << 24) >> 24 }],
}).map(([name, [flaws, mistake]]) => ({ name, program: solution(flaws), mistake }));
