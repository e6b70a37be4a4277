// The solvers against their peers.

import { readFileSync } from 'node:fs';
import createGraph from 'ngraph.graph';
import ngraph from 'ngraph.path';
import { api } from '../tests/support.mjs';
import { buildWasm } from '../tools/wasm.mjs';
import { course, FLOORS, ladder, room, serpentine } from './boards.mjs';
import * as plain from './plain.mjs';
import { duration, race, ratio, row, table } from './timing.mjs';

buildWasm('peers', 'target/peers', ['--package=peers'], 'peers');
const peers = await import('../target/peers/peers.js');
peers.initSync({ module: readFileSync('target/peers/peers_bg.wasm') });

/** A search by `ngraph.path`, on a graph that is built beforehand. */
function graphSearch(start, end, onward, estimate) {
  const [graph, places] = [createGraph(), new Set([start])];
  graph.addNode(end);
  for (const from of places) {
    for (const [to, cost] of onward(from)) places.add(graph.addLink(from, to, cost).toId);
  }
  const finder = ngraph.aStar(graph, { oriented: true, distance: (_, __, link) => link.data, heuristic: (node) => estimate(node.id) });
  return () => {
    const path = finder.find(start, end);
    return path.length ? path.slice(1).reduce((sum, from, next) => sum + graph.getLink(from.id, path[next].id).data, 0) : null;
  };
}

function roomSearch(text) {
  const { tiles, width, start, exit } = plain.readRoom(text);
  const apart = (one, other) => Math.abs((one % width) - (other % width)) + Math.abs(Math.floor(one / width) - Math.floor(other / width));
  const onward = (from) => [1, -1, width, -width].map((step) => plain.slide(tiles, from, step)).filter((to) => to !== from).map((to) => [to, apart(from, to)]);
  return graphSearch(start, exit, onward, (at) => apart(at, exit));
}

function courseSearch(text) {
  const jumps = plain.readCourse(text);
  const onward = (from) => [1, 2, 3, 4, 5, 6].filter((roll) => from + roll < jumps.length).map((roll) => [jumps[from + roll] || from + roll, 1]);
  return graphSearch(1, jumps.length - 1, onward, () => 0);
}

/** Draws boards until one has a route. */
function solvable(draw) {
  for (;;) {
    const text = draw();
    if (api.solve(text).steps !== null) return text;
  }
}

function iceRow(name, side, text, solverTarget, textTarget, searches = ['astar', 'dijkstra']) {
  const board = new peers.Ice(text);
  const times = race({
    ours: () => board.ours(),
    ...Object.fromEntries(searches.map((search) => [search, () => board[search]()])),
    graph: side <= 256 && roomSearch(text),
    api: () => api.solve(text).steps,
    plain: () => plain.ice(text).steps,
  });
  const best = Math.min(...searches.map((search) => times[search]));
  row(`${name}, ${side}²`, duration(times.ours), ratio(best, times.ours, solverTarget), ratio(times.graph, times.ours, 2), duration(times.api), ratio(times.plain, times.api, textTarget));
  board.free();
}

const COLUMNS = ['Board', 'Solver', '× `pathfinding`', '× `ngraph.path`', 'From text', '× plain JavaScript'];

export function ice() {
  table('Ice', ...COLUMNS);
  for (const [name, floor] of Object.entries(FLOORS)) {
    for (const side of [32, 256, 700, 2048]) {
      iceRow(name, side, solvable(() => room(side, floor)), side < 256 ? 2 : 3, side < 700 ? 2 : 8);
    }
  }
  for (const side of [256, 2048]) {
    let text;
    // A start that is shut in as well would leave nothing to search.
    do text = room(side, FLOORS.mixed, true);
    while (api.analyze(text).traps.length < side);
    iceRow('mixed, exit walled off', side, text, 2.5, 2.5, ['astar', 'dijkstra', 'bfs']);
  }
  for (const side of [400, 800, 2048]) iceRow('serpentine', side, serpentine(side), side < 2048 ? 2 : 40, side < 800 ? 2 : 8, ['astar']);
}

export function snakes() {
  table('Snakes', ...COLUMNS);
  for (const squares of [100, 10_000, 1_000_000]) {
    for (const [percent, reach] of [[1, squares], [1, 20], [20, squares], [20, 20]]) {
      const text = solvable(() => course(squares, percent, reach));
      const board = new peers.Snakes(text);
      const times = race({
        ours: () => board.ours(),
        peer: () => board.bfs(),
        graph: squares <= 10_000 && courseSearch(text),
        api: () => api.solve(text).steps,
        plain: () => plain.snakes(text).steps,
      });
      const name = `${squares.toLocaleString('en')}, ${percent}% ${reach === squares ? 'long' : 'short'}`;
      row(name, duration(times.ours), ratio(times.peer, times.ours, 8), ratio(times.graph, times.ours, 2), duration(times.api), ratio(times.plain, times.api, squares < 10_000 ? 0 : 2));
      board.free();
    }
  }
}

export function legs() {
  table('Ghost legs', 'Lines × rows', 'From text', '× plain JavaScript');
  for (const [lines, rows] of [[34, 98], [200, 1000], [1000, 10_000]]) {
    const text = ladder(lines, rows);
    const times = race({ api: () => api.solve(text).pairs, plain: () => plain.legs(text).pairs });
    row(`${lines} × ${rows}`, duration(times.api), ratio(times.plain, times.api, 2));
  }
}
