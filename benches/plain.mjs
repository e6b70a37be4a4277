// The plain JavaScript baseline: typed arrays and a binary heap, from text to the answer and its route.
// It trusts its input, and reads only the notation that the benchmark writes.

const [WALL, ICE, HOLE, START, EXIT] = [...'WIHAB'].map((letter) => letter.charCodeAt(0));

/** The tiles, with walls all round. */
export function readRoom(text) {
  const header = text.indexOf('\n');
  const [rows, columns] = text.slice(0, header).split(' ').map(Number);
  const width = columns + 2;
  const tiles = new Uint8Array(width * (rows + 2)).fill(WALL);
  for (let row = 1, at = header + 1; row <= rows; row++) {
    for (let column = 1; column <= columns; column++, at += 2) tiles[row * width + column] = text.charCodeAt(at);
  }
  return { tiles, width, start: tiles.indexOf(START), exit: tiles.indexOf(EXIT) };
}

/** Where a slide rests, or its own cell if it is blocked or fatal. */
export function slide(tiles, from, step) {
  let at = from + step;
  while (tiles[at] === ICE) at += step;
  return tiles[at] === WALL ? at - step : tiles[at] === HOLE ? from : at;
}

export function ice(text) {
  const { tiles, width, start, exit } = readRoom(text);
  const [costs, parents] = [new Int32Array(tiles.length).fill(2 ** 31 - 1), new Int32Array(tiles.length)];
  const steps = [1, -1, width, -width];
  // Each entry is a cost and a cell.
  let heap = new Int32Array(2048);
  let size = 1;
  costs[start] = 0;
  heap[1] = start;
  while (size > 0) {
    const [cost, from] = [heap[0], heap[1]];
    size--;
    const [lastCost, lastCell] = [heap[2 * size], heap[2 * size + 1]];
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && heap[2 * child + 2] < heap[2 * child]) child++;
      if (heap[2 * child] >= lastCost) break;
      heap[2 * hole] = heap[2 * child];
      heap[2 * hole + 1] = heap[2 * child + 1];
      hole = child;
    }
    heap[2 * hole] = lastCost;
    heap[2 * hole + 1] = lastCell;
    if (cost > costs[from]) continue;
    if (from === exit) {
      const path = [exit];
      while (path.at(-1) !== start) path.push(parents[path.at(-1)]);
      return { steps: cost, path: path.reverse() };
    }
    for (let direction = 0; direction < 4; direction++) {
      const to = slide(tiles, from, steps[direction]);
      const offered = cost + (((to - from) / steps[direction]) | 0);
      if (offered >= costs[to]) continue;
      costs[to] = offered;
      parents[to] = from;
      if (2 * size === heap.length) {
        const full = heap;
        heap = new Int32Array(4 * size);
        heap.set(full);
      }
      let place = size++;
      for (let above = (place - 1) >> 1; place > 0 && heap[2 * above] > offered; above = (place - 1) >> 1) {
        heap[2 * place] = heap[2 * above];
        heap[2 * place + 1] = heap[2 * above + 1];
        place = above;
      }
      heap[2 * place] = offered;
      heap[2 * place + 1] = to;
    }
  }
  return { steps: null };
}

/** By square, where its jump ends, or 0. */
export function readCourse(text) {
  const jumps = new Int32Array(Number.parseInt(text.slice(9, 20), 10) + 1);
  for (let at = text.indexOf('\n'), from = 0, number = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9) number = number * 10 + digit;
    else if (number) {
      if (from) jumps[from] = number;
      from = from ? 0 : number;
      number = 0;
    }
  }
  return jumps;
}

export function snakes(text) {
  const jumps = readCourse(text);
  const [last, parents, queue] = [jumps.length - 1, new Int32Array(jumps.length), new Int32Array(jumps.length)];
  parents[1] = queue[0] = 1;
  for (let next = 0, size = 1; next < size && !parents[last]; next++) {
    const from = queue[next];
    for (let square = from + 1; square <= from + 6 && square <= last; square++) {
      const to = jumps[square] || square;
      if (parents[to]) continue;
      parents[to] = from;
      queue[size++] = to;
    }
  }
  if (!parents[last]) return { steps: null };
  const path = [last];
  while (path.at(-1) !== 1) path.push(parents[path.at(-1)]);
  return { steps: path.length - 1, path: path.reverse() };
}

export function legs(text) {
  const rows = text.split('\n');
  const [top, bottom] = [rows[1].split('  '), rows.at(-1).split('  ')];
  const [order, crossings] = [Int32Array.from(top.keys()), new Int32Array(top.length)];
  for (let row = 2; row < rows.length - 1; row++) {
    const line = rows[row];
    for (let gap = 0; gap < top.length - 1; gap++) {
      if (line.charCodeAt(3 * gap + 1) !== 45) continue;
      const left = order[gap];
      order[gap] = order[gap + 1];
      order[gap + 1] = left;
      crossings[left]++;
      crossings[order[gap++]]++;
    }
  }
  const pairs = [];
  order.forEach((origin, line) => {
    pairs[origin] = [top[origin], bottom[line]];
  });
  return { pairs, crossings };
}
