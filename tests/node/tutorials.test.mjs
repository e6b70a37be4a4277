// The tutorials say only what is true of their figures. Each test writes a tutorial's claims afresh from the API's
// answers and finds them in the text, and then no number, place or challenge may be left over.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { api } from '../support.mjs';

const FIGURE = /<path-puzzle (.*?)>\n<pre>\n(.*?)\n<\/pre>\n<\/path-puzzle>/gs;
const WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
/** "One" is left out, since it is more often a pronoun. */
const NUMBERS = [...WORDS.filter((word) => word !== 'one'), 'dozen', 'hundred', 'thousand', 'half', 'twice', 'tenth'];
const CLAIMS = new RegExp(`\\S*\\d\\S*|\\b(${NUMBERS.join('|')}|can you)\\b`, 'gi');

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const listed = (items) => `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
const percent = (chance) => `${(100 * chance).toFixed(1)}%`;
const steps = (board) => api.solve(board).steps;

function only(items) {
  assert.equal(items.length, 1, `there should be just one of [${items}]`);
  return items[0];
}

const checked = [];

/** `check` gets the figures by their ids, and `says`, which asserts that the prose holds some words. */
function tutorial(name, check) {
  checked.push(name);
  test(`every claim of ${name} holds`, () => {
    const text = readFileSync(`www/${name}`, 'utf8');
    const figures = {};
    for (const [, tag, board] of text.matchAll(FIGURE)) {
      const attributes = Object.fromEntries([...tag.matchAll(/(\w+)="(.*?)"/g)].map(([, ...pair]) => pair));
      figures[attributes.id] = { ...attributes, board };
    }
    let prose = text.replace(FIGURE, '').replace(/\s+/g, ' ');
    check(figures, (words) => {
      assert.ok(prose.includes(words), `${name} should say: ${words}`);
      prose = prose.replace(words, '…');
    });
    assert.deepEqual(prose.match(CLAIMS), null, 'nothing checks these');
  });
}

/** The board that some figures share. */
const shared = (...figures) => only([...new Set(figures.map(({ board }) => board))]);

/** A room in its own notation, with its places named as the tutorial names them. */
function roomOf(board) {
  const [height, width, ...tiles] = board.split(/\s+/);
  const name = (place) => String.fromCharCode(97 + (place % width)) + (1 + Math.floor(place / width));
  const moved = (changes) => `${height} ${width} ${Object.assign([...tiles], changes).join('')}`;
  const [start, flag] = ['A', 'B'].map((tile) => tiles.indexOf(tile));
  const apart = (one, other) =>
    Math.abs((one % width) - (other % width)) + Math.abs(Math.floor(one / width) - Math.floor(other / width));
  return { tiles, name, moved, start, flag, apart };
}

function searchOf({ board, algorithm }) {
  const { events } = api.trace(board, { algorithm });
  const [takes, offers] = ['take', 'offer'].map((wanted) => events.filter(({ type }) => type === wanted));
  return { takes, offers, last: takes.at(-1) };
}

function checkGraph(board, says) {
  const { tiles, name, start, flag } = roomOf(board);
  const { places } = api.analyze(board);
  says(`you start at ${name(start)}, and the flag is at ${name(flag)}`);
  says(`${tiles.length} cells and only ${places.length} places`);
  assert.ok(!places.includes(flag - 1));
  says(`${name(flag - 1)} is next to the flag, and you can never stop there`);

  const { offers } = searchOf({ board, algorithm: 'dijkstra' });
  const slides = offers.map(({ from, to }) => `${name(from)} ${name(to)}`);
  for (const slide of ['e1 a1', 'a1 g1']) assert.ok(slides.includes(slide), slide);
  says('slide left from e1 to a1, but a slide to the right then takes you past e1, to g1');
}

function checkBetterOffer(figure, says) {
  const { name, flag } = roomOf(figure.board);
  const { takes, offers } = searchOf(figure);
  const [first, second] = offers.filter(({ to, accepted }) => to === flag && accepted);
  assert.deepEqual([figure.step, figure.from, figure.to].map(Number), [first.step, first.step, second.step]);
  const waiting = takes.find(({ place }) => place === second.from);
  assert.ok(offers.some(({ to, cost, step }) => to === waiting.place && cost === waiting.cost && step < first.step));
  assert.ok(waiting.step > first.step);
  says(`joined the queue at a cost of ${first.cost}, by way of ${name(first.from)}`);
  says(`${name(waiting.place)} is still waiting, at ${waiting.cost}`);
  says(`when ${name(second.from)} offers ${second.cost}.`);
  says(`here it would answer ${first.cost}.`);
}

/** The quiz opens on a real choice, and later the flag has to wait and an offer is beaten. */
function checkQuiz(figure) {
  const { start, flag } = roomOf(figure.board);
  const { takes, offers } = searchOf(figure);
  const opening = offers.filter(({ from }) => from === start);
  assert.deepEqual([figure.from, figure.step].map(Number), Array(2).fill(opening.at(-1).step));
  assert.ok(new Set(opening.map(({ cost }) => cost)).size > 1);
  const accepted = offers.filter(({ accepted }) => accepted);
  const joined = accepted.find(({ to }) => to === flag);
  assert.ok(takes.some(({ step, cost }) => step > joined.step && cost < joined.cost));
  assert.ok(new Set(accepted.map(({ to }) => to)).size < accepted.length);
}

function checkAStar({ spread, aimed, astar }, says) {
  const board = shared(spread, aimed, astar);
  const { name, start, flag, apart } = roomOf(board);
  const [plain, guided, wide] = [spread, aimed, { board, algorithm: 'bfs' }].map(searchOf);
  assert.deepEqual([Number(spread.step), Number(aimed.step)], [plain.last.step, guided.last.step]);
  says(`Dijkstra's algorithm takes ${plain.takes.length} places`);
  says(`breadth-first search takes ${wide.takes.length}.`);
  assert.equal(guided.last.cost, plain.last.cost);
  says(`finds as short a route and takes ${guided.takes.length}.`);
  says(`Dijkstra: ${plain.takes.length} places taken`);
  says(`A*: ${guided.takes.length} places taken`);

  const { takes, offers, last } = searchOf(astar);
  const opening = offers.filter(({ from }) => from === start);
  assert.equal(Number(astar.step), opening.at(-1).step);
  const near = opening.find(({ to }) => to === takes[1].place);
  const far = only(opening.filter(({ to, cost }) => to !== near.to && cost === near.cost));
  const promise = ({ to, cost }) => cost + apart(to, flag);
  const working = (offer) => `${offer.cost} + ${apart(offer.to, flag)} = ${promise(offer)}`;
  says(`Both ${name(near.to)} and ${name(far.to)} cost ${near.cost},`);
  says(`${name(near.to)} comes to ${working(near)} and ${name(far.to)} to ${working(far)}.`);
  assert.equal(roomOf(board).tiles[near.to + 1], 'W');
  says(`It tries ${name(near.to)} first, and finds a wall`);
  assert.ok(!takes.some(({ place }) => place === far.to) && !api.solve(board).path.includes(near.to));
  says(`another way, in ${last.cost} cells, and never takes ${name(far.to)} at all`);
  says(`A sum of ${promise(far)} is a promise that no route through ${name(far.to)} is shorter than ${promise(far)}`);
}

tutorial('tutorial.md', (figures, says) => {
  const { game, graph, bfs, moves, cells, dijkstra, better, exercise } = figures;
  const board = shared(game, graph, bfs, cells, dijkstra, better, exercise);
  const [shortest, quickest] = [board, moves.board].map((text) => api.solve(text));
  says(`Can you get to the flag, the room's exit, in ${shortest.cells} cells?`);
  checkGraph(board, says);

  assert.equal(moves.board, `count: moves\n${board}`);
  assert.equal(searchOf(bfs).last.cost, quickest.moves);
  says(`It reaches the flag in ${quickest.moves} moves, and no route has fewer`);
  says(`Fewest moves: ${quickest.moves} moves, ${quickest.cells} cells`);
  says(`Fewest cells: ${shortest.moves} moves, ${shortest.cells} cells`);
  // The pseudocode is not in the API, so a browser test compares its lines.
  says('Change two lines of the pseudocode');
  checkBetterOffer(better, says);
  checkQuiz(figures.quiz);
  checkAStar(figures, says);

  const { tiles, name, moved } = roomOf(board);
  const walled = (place) => api.solve(moved({ [place]: 'W' }));
  const helps = (place) => tiles[place] === 'I' && (walled(place).steps ?? Infinity) < shortest.steps;
  const wall = only([...tiles.keys()].filter(helps));
  const { steps: fewer, path } = walled(wall);
  says(
    `Can you add one wall to the first room, so that the best route drops from ${shortest.steps} cells to ${fewer}?`,
  );
  assert.ok(shortest.path.includes(wall));
  says(`Put it on ${name(wall)}, right on the best route.`);
  says(`The slide to the right then stops at ${name(path[1])}, and the slide up at ${name(path[2])},`);
});

/** Where each line may end, had `rungs` rungs been drawn at random. Their number is all that the analysis reads. */
const chancesOf = (lines, rungs) => api.analyze(`${lines} ${rungs}\n${'1 '.repeat(rungs)}`, { kind: 'legs' }).chances;

/** The worst chance only improves with more rungs, so halving finds the first count that is fair enough. */
function rungsForFairness(lines, tolerance) {
  const isFair = (rungs) =>
    chancesOf(lines, rungs).every((row) => row.every((it) => Math.abs(it * lines - 1) <= tolerance));
  let [unfair, fair] = [1, 8192];
  while (fair - unfair > 1) {
    const middle = (unfair + fair) >> 1;
    if (isFair(middle)) fair = middle;
    else unfair = middle;
  }
  return fair;
}

tutorial('tutorial-legs.md', ({ bare, watch, down, up, swaps, drawn, fewest, exercise }, says) => {
  const board = shared(bare, watch, down, swaps, drawn);
  const [{ pairs, crossings }, { rungs, fewestRungs, ends, chances }] = [api.solve(board), api.analyze(board)];
  const names = pairs.map(([name]) => name);
  const winner = pairs.findIndex(([, treat]) => treat === 'cake');
  const count = WORDS[pairs.length];
  says(`${count[0].toUpperCase()}${count.slice(1)} friends have ${count} treats`);
  says('Can you tell who gets the cake?');
  says(`${names[winner]} gets the cake, after crossing ${crossings[winner]} rungs`);

  assert.equal(new Set(ends).size, ends.length);
  for (const words of ['never gives the same treat to two people', 'no two paths can merge', 'If two people'])
    says(words);
  const rowsOf = (text) => text.split('\n').filter((line) => line.startsWith('|'));
  assert.deepEqual(rowsOf(up.board), rowsOf(board).reverse());
  says(`${names[winner]} leads to the cake`);
  says(`Upside down, the cake leads to ${new Map(api.solve(up.board).pairs).get('cake')}<`);

  says(`After ${rungs} swaps the list reads ${names.map((_, line) => names[ends.indexOf(line)]).join(', ')},`);
  assert.ok(ends[0] > ends[winner]);
  says(`${names[0]} started to the left of ${names[winner]}, and ended to its right`);
  says(`${sum(ends.map((end, line) => ends.slice(line).filter((other) => other < end).length))} pairs of friends`);
  says(`fewer than ${fewestRungs} rungs`);
  says(`As drawn: ${rungs} rungs`);
  assert.deepEqual(api.solve(fewest.board).pairs, pairs);
  assert.equal(api.analyze(fewest.board).rungs, fewestRungs);
  says(`The same result: ${fewestRungs} rungs`);

  const ofCake = chances.map((row) => row[ends[winner]]);
  says(`the friends draw ${rungs} rungs`);
  says(
    `under ${names[ends[winner]]}'s line, and a fair lottery would give everyone a chance of ${100 / names.length}%`,
  );
  for (const [line, name] of names.entries()) says(`| ${name} | ${percent(ofCake[line])} |`);
  says(`${names[0]} wins about ${Math.round(ofCake[0] / ofCake.at(-1))} times as often as ${names.at(-1)}`);
  says('within a tenth of its fair share');
  const needed = [5, 10, 20].map((lines) => {
    const least = rungsForFairness(lines, 0.1);
    says(`| ${lines} | ${least.toLocaleString('en')} |`);
    return least;
  });
  says(`Twice the lines need more than ${Math.floor(Math.min(needed[1] / needed[0], needed[2] / needed[1]))} times`);

  // Doubling the lines halves a line's share of the rungs, and the rest of the growth is the wandering.
  const wandering = WORDS[Math.round(needed[2] / needed[1] / 2)];
  says(`You have twice as far to go, and wandering twice as far takes about ${wandering} times the steps`);
  says('only half as likely to touch your line');

  // The answer's stairs, one rung in each of the exercise's rows.
  const stairs = [3, 2, 1];
  const gaps = stairs.flatMap((length) => range(0, length - 1));
  const withRung = (row) => row.replace(new RegExp(`(?<=^.{${3 * gaps.shift() + 1}})  `), '--');
  const solved = exercise.board.replace(/^\|.*/gm, withRung);
  for (const [name, letter] of api.solve(solved).pairs) assert.equal(letter, name.toLowerCase());
  const answer = api.analyze(solved);
  says('Can you reverse the order, so that everyone gets their own small letter?');
  says(`there are ${answer.fewestRungs} pairs, so it takes ${answer.rungs} rungs`);
  says(`Carry A to the far right with ${stairs[0]} rungs`);
  says(`Then carry B with ${stairs[1]}, and C with ${stairs[2]}.`);
});

const jumpsOf = (board) => new Map([...board.matchAll(/(\d+)->(\d+)/g)].map(([, from, to]) => [+from, +to]));
const startingAt = (square, board) => `start: ${square}\n${board}`;

/** Where each throw from a square leads. */
function throwsFrom(square, board) {
  const { events } = api.trace(startingAt(square, board), { algorithm: 'bfs' });
  return events.filter(({ type, from }) => type === 'offer' && from === square).map(({ to }) => to);
}

function checkEdges(board, says) {
  const [[foot, top]] = jumpsOf(board);
  const opening = throwsFrom(1, board);
  says(`a die that has only ${opening.length} faces`);
  says(`From square 1, the throws lead to ${listed(opening)}.`);
  assert.equal(api.analyze(board).visits[foot], 0);
  says(`Nobody ever rests on ${foot}: a throw that lands there is simply a throw that leads to ${top}.`);
}

function checkRealGame(board, says) {
  const { distribution, mode, median, expected } = api.analyze(board);
  says(`Only ${percent(distribution[steps(board)])} of games are over in ${steps(board)} throws`);
  const [width, rows] = [5, 6];
  for (const first of range(0, rows - 1).map((row) => row * width + 1)) {
    says(`| ${first} to ${first + width - 1} | ${percent(sum(distribution.slice(first, first + width)))} |`);
  }
  says(`| ${width * rows + 1} or more | ${percent(1 - sum(distribution.slice(0, width * rows + 1)))} |`);
  says(`The likeliest length is ${mode} throws, and half of all games are over within ${median}.`);
  says(`The mean is longer still, at ${expected.toFixed(1)},`);
}

function checkHelpfulSnake(board, says) {
  const { steps: best, path, rolls } = api.solve(board);
  const landings = rolls.map((roll, turn) => path[turn] + roll);
  says(`Can you finish in ${best} throws?`);
  says(`climb from ${landings[0]} to ${path[1]}, step on the snake at ${landings[1]}, and slide down to ${path[2]},`);
  says(`the ladder from ${landings[2]} to ${path[3]}.`);
  // A snake back to the start is never worth taking, so this is the best route that keeps off them all.
  const avoiding = steps(board.replace(/^snakes:.*/m, (snakes) => snakes.replace(/->\d+/g, '->1')));
  says(`If you keep off the snakes, the best that you can do is ${avoiding} throws`);
  assert.equal(steps(board.replace(`${landings[1]}->${path[2]},`, '')), best + 1);
  says(`The snake at ${landings[1]}, on the board where a snake helps, saves a throw`);
  const { expected, expectedWithout } = api.analyze(board, { jump: landings[1] });
  assert.ok(expected > expectedWithout);
  says(`longer: ${expected.toFixed(1)} throws, against ${expectedWithout.toFixed(1)} without it`);
}

function checkAddedSnake(board, says) {
  const { steps: best, path } = api.solve(board);
  const heads = range(2, path.at(-1) - 1).filter((square) => !jumpsOf(board).has(square));
  const snakes = heads.flatMap((head) => range(1, head - 1).map((tail) => [head, tail]));
  const helpful = snakes.filter(([head, tail]) => steps(`${board}, ${head}->${tail}`) === best - 1);
  says(`The best route here takes ${best} throws. Can you add one snake that brings it down to ${best - 1}?`);
  const [[firstHead, firstTail], [lastHead, lastTail]] = [helpful[0], helpful.at(-1)];
  assert.equal(helpful.length, (lastHead - firstHead + 1) * (lastTail - firstTail + 1));
  says(`Any head from ${firstHead} to ${lastHead} will do, with any tail from ${firstTail} to ${lastTail}.`);
}

tutorial('tutorial-snakes.md', ({ game, best, tiny, graph, bfs, found, helpful, exercise }, says) => {
  const board = shared(game, best, bfs, found);
  const { path, rolls } = api.solve(board);
  const [start, finish] = [path[0], path.at(-1)];
  says(
    `You start on square ${start}, and must land exactly on ${finish}. Can you get there in ${rolls.length} throws?`,
  );

  const greedy = [start];
  while (greedy.at(-1) !== finish) greedy.push(Math.max(...throwsFrom(greedy.at(-1), board)));
  const opening = throwsFrom(start, board);
  const roll = opening.indexOf(greedy[1]) + 1;
  says(`throws a ${roll}, for the ladder from ${start + roll} to ${greedy[1]},`);
  says(`goes on to ${listed(greedy.slice(2))}. That is ${greedy.length - 1} throws.`);
  says(`within reach of square ${path[1] + rolls[1]}.`);
  const [near, far] = [path[1], greedy[1]].map((square) => `${square} is ${steps(startingAt(square, board))} throws`);
  says(`Square ${near} from the finish, and square ${far} from it`);

  checkEdges(shared(tiny, graph), says);
  assert.equal(Number(found.step), api.trace(board, { algorithm: 'bfs' }).events.at(-1).step);
  says(`and you have ${listed(path.toReversed())}.`);
  says(
    `each has ${opening.length} throws to try. So a board of 100 squares needs at most ${100 * opening.length} tries`,
  );
  says(`evenly among its ${opening.length} edges`);

  checkHelpfulSnake(helpful.board, says);
  checkRealGame(board, says);
  checkAddedSnake(exercise.board, says);
});

test('every tutorial is checked, and calls a wall a wall', () => {
  const tutorials = readdirSync('www').filter((name) => /^tutorial.*\.md$/.test(name));
  assert.deepEqual(tutorials.sort(), checked.sort());
  for (const name of tutorials) assert.doesNotMatch(readFileSync(`www/${name}`, 'utf8'), /\brocks?\b/i);
});
