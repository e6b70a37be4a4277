// The solvers against their peers.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import createGraph from 'ngraph.graph';
import ngraph from 'ngraph.path';
import { api } from '../tests/support.mjs';
import { targetFolder } from '../tools/run.mjs';
import { BUILDS, buildWasm } from '../tools/wasm.mjs';
import { course, divided, FLOORS, ladder, room, solvable } from './boards.mjs';
import * as plain from './plain.mjs';
import { duration, race, ratio, row, table } from './timing.mjs';

const folder = join(targetFolder(), 'peers');
await buildWasm('peers', { ...BUILDS.full, selection: ['--package=peers'], crate: 'peers' }, folder);
const peers = await import(pathToFileURL(join(folder, 'peers.js')));
peers.initSync({ module: readFileSync(join(folder, 'peers_bg.wasm')) });

/** A search by `ngraph.path`, on a graph that is built beforehand. */
function graphSearch(start, end, onward, estimate) {
  const [graph, places] = [createGraph(), new Set([start])];
  graph.addNode(end);
  for (const from of places) {
    for (const [to, cost] of onward(from)) places.add(graph.addLink(from, to, cost).toId);
  }
  const finder = ngraph.aStar(graph, {
    oriented: true,
    distance: (_, __, link) => link.data,
    heuristic: (node) => estimate(node.id),
  });
  return () => {
    const path = finder.find(start, end);
    return path.length
      ? path.slice(1).reduce((sum, from, next) => sum + graph.getLink(from.id, path[next].id).data, 0)
      : null;
  };
}

function roomSearch(text) {
  const { tiles, width, start, exit } = plain.readRoom(text);
  const apart = (one, other) =>
    Math.abs((one % width) - (other % width)) + Math.abs(Math.floor(one / width) - Math.floor(other / width));
  const onward = (from) =>
    [1, -1, width, -width]
      .map((step) => plain.slide(tiles, from, step))
      .filter((to) => to !== from)
      .map((to) => [to, apart(from, to)]);
  return graphSearch(start, exit, onward, (at) => apart(at, exit));
}

function courseSearch(text) {
  const jumps = plain.readCourse(text);
  const onward = (from) =>
    [1, 2, 3, 4, 5, 6]
      .filter((roll) => from + roll < jumps.length)
      .map((roll) => [jumps[from + roll] || from + roll, 1]);
  return graphSearch(1, jumps.length - 1, onward, () => 0);
}

/** Races on each of several boards, since a search's luck varies much from one to the next, and gives mean times. */
function meanTimes(count, draw, Board, contenders) {
  const means = {};
  for (let drawn = 0; drawn < count; drawn++) {
    const text = draw();
    const board = new Board(text);
    for (const [name, time] of Object.entries(race(contenders(text, board), 300)))
      means[name] = (means[name] ?? 0) + time / count;
    board.free();
  }
  return means;
}

const COLUMNS = ['Board', 'Solver', '× `pathfinding`', '× `ngraph.path`', 'From text', '× plain JavaScript'];

export function ice() {
  table('Ice', ...COLUMNS.toSpliced(3, 0, 'The same, indexing too'));
  for (const [name, tiles, shape = room] of [...Object.entries(FLOORS), ['divided', FLOORS.mixed, divided]]) {
    for (const side of shape === room ? [32, 256, 2048] : [256, 700]) {
      const draw = () => solvable(() => shape(side, tiles));
      const times = meanTimes(side > 256 ? 8 : 24, draw, peers.Ice, (text, board) => ({
        ours: () => board.ours(),
        indexing: () => board.indexing(),
        astar: () => board.astar(),
        dijkstra: () => board.dijkstra(),
        graph: side <= 256 && roomSearch(text),
        api: () => api.solve(text).steps,
        plain: () => plain.ice(text).steps,
      }));
      const best = Math.min(times.astar, times.dijkstra);
      const floor = side >= 700 ? 8 : side === 32 && name === 'mixed' ? 2 : undefined;
      row(
        `${name}, ${side}²`,
        duration(times.ours),
        ratio(best, times.ours),
        ratio(best, times.indexing),
        ratio(times.graph, times.ours),
        duration(times.api),
        ratio(times.plain, times.api, floor),
      );
    }
  }
}

export function snakes() {
  table('Snakes', ...COLUMNS);
  for (const squares of [100, 10_000, 1_000_000]) {
    for (const [percent, reach] of [
      [1, squares],
      [1, 20],
      [20, squares],
      [20, 20],
    ]) {
      const times = meanTimes(
        squares > 10_000 ? 8 : 24,
        () => solvable(() => course(squares, percent, reach)),
        peers.Snakes,
        (text, board) => ({
          ours: () => board.ours(),
          peer: () => board.bfs(),
          graph: squares <= 10_000 && courseSearch(text),
          api: () => api.solve(text).steps,
          plain: () => plain.snakes(text).steps,
        }),
      );
      const name = `${squares.toLocaleString('en')}, ${percent}% ${reach === squares ? 'long' : 'short'}`;
      row(
        name,
        duration(times.ours),
        ratio(times.peer, times.ours),
        ratio(times.graph, times.ours),
        duration(times.api),
        ratio(times.plain, times.api, squares === 1_000_000 ? 2 : undefined),
      );
    }
  }
}

export function legs() {
  table('Ghost legs', 'Lines × rows', 'From text', '× plain JavaScript');
  for (const [lines, rows] of [
    [34, 98],
    [200, 1000],
    [1000, 10_000],
  ]) {
    const text = ladder(lines, rows);
    const times = race({ api: () => api.solve(text).pairs, plain: () => plain.legs(text).pairs });
    row(`${lines} × ${rows}`, duration(times.api), ratio(times.plain, times.api, lines === 1000 ? 2 : undefined));
  }
}
