import { api, COURSE, LADDER, LONG_ROOM, ROOM } from '../support.mjs';
import { cell, expect, PHONE, test } from './fixtures.mjs';

test('wins the ice by keyboard, with keys queued during a slide', async ({ app }) => {
  await app.open(ROOM, '?mode=play');
  await expect(app.element).not.toContainText('8 cells', { useInnerText: true });
  await app.keys('ArrowRight s a ArrowUp');
  await expect(app.lines).toContainText('Perfect');
  await expect(app.headline).toHaveText('8 cells');
  await app.shows(ROOM);
});

test('falls, undoes, and is told when there is no way out', async ({ app }) => {
  await app.open('HAIB', '?mode=play');
  await app.keys('ArrowLeft');
  await expect(app.lines).toContainText('fell into a hole');
  await app.keys('z ArrowRight');
  await expect(app.lines).toContainText('Perfect');
  await app.open('start: ice\nWIWW\nHAIB\nWIWW', '?mode=play');
  await app.keys('ArrowUp h');
  await expect(app.lines).toContainText('can no longer get out');
});

test('hints lead to the best count from wherever one stands', async ({ app }) => {
  for (let seed = 0; seed < 4; seed++) {
    const room = api
      .generate({ kind: 'ice', width: 8, height: 8, moves: 7, trapFree: true, seed })
      .replace('moves', 'cells');
    await app.open(room, '?mode=play');
    await app.keys([0, 1, 2].map((turn) => 'wasd'[(seed * 5 + turn * (seed + 1) * 3) % 4]).join(' '));
    await app.keys('h');
    const [travelled, promised] = [
      await app.get('stepCount'),
      Number(/is (\d+) cell/.exec(await app.lines.innerText())[1]),
    ];
    while ((await app.get('stepCount')) < travelled + promised) {
      const [, direction] = /Go (\w+)/.exec(await app.lines.innerText());
      await app.keys(`${{ up: 'w', left: 'a', down: 's', right: 'd' }[direction]} h`);
    }
    await expect(app.lines).toContainText(/made it|Perfect/);
    expect(await app.get('stepCount')).toBe(travelled + promised);
  }
});

test('wins snakes by choosing throws from hints, and by rolling with three players', async ({ app }) => {
  await app.open(COURSE, '?mode=play');
  await app.keys('6 z');
  for (let turn = 0; turn < 3; turn++) {
    await app.keys('h');
    await app.keys(/Throw (\d)/.exec(await app.lines.innerText())[1]);
  }
  await expect(app.lines).toContainText('Perfect');
  await app.open('squares: 4\nfinish: overshoot', '?mode=play');
  await app.press('3 players');
  await app.board.focus();
  await app.keys('Space '.repeat(7).trim());
  await expect(app.headline).toHaveText(/Player \d wins/);
});

test('reveals a lottery by keyboard, and copies its results', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open(LADDER, '?mode=play');
  await expect(app.lines).toContainText('could peek');
  await expect(app.element.locator('.list')).toHaveText(/A → \?.*B → \?.*C → \?/);
  await app.keys('2');
  await expect(app.headline).toHaveText('B → 1');
  await app.keys('Space Space');
  await expect(app.lines).toHaveText('3 of 3 revealed.');
  await app.press('Copy results');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('A\t2\nB\t1\nC\t3\n');
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('wins each game', async ({ app, page }) => {
    const tap = async (place) => page.touchscreen.tap(...(await app.pixels(place))[0]);
    await app.open(ROOM, '?mode=play');
    const [middle] = await app.pixels(cell(2, 1));
    for (const way of [
      [60, 0],
      [0, 60],
      [-60, 0],
    ])
      await app.swipe(middle, way);
    await tap(cell(1, 1));
    await expect(app.lines).toContainText('Perfect');
    await app.open('squares: 9', '?mode=play');
    await tap(cell(0, 0));
    await tap(cell(0, 2));
    await expect(app.lines).toContainText('Perfect');
    await app.open('A B\n|-|\n1 2', '?mode=play');
    await tap([1.4, -0.8]);
    await tap([0, -0.8]);
    await expect(app.headline).toHaveText('A → 2');
  });
});

for (const [text, algorithm, answer] of [
  [LONG_ROOM, 'dijkstra', '18 cells'],
  [LONG_ROOM, 'astar', '18 cells'],
  [`count: moves\n${ROOM}`, 'bfs', '4 moves'],
  [COURSE, 'bfs', '3 throws'],
  [LADDER, 'bfs', '3 swaps'],
]) {
  test(`steps a search to "${answer}" and back (${algorithm})`, async ({ app }) => {
    await app.open(text, `?mode=search&algorithm=${algorithm}&step=2`);
    expect(await app.get('step')).toBe(2);
    await app.board.focus();
    await app.keys('Home');
    const [count, sentences] = [await app.get('stepCount'), []];
    await app.keys('ArrowRight '.repeat(count).trim());
    await expect.poll(() => app.get('step')).toBe(count);
    await expect(app.headline).toHaveText(answer);
    for (let step = count; step > 0; step--) {
      sentences.push(await app.lines.innerText());
      await expect(app.element.locator('.code [aria-current]')).toHaveCount(1);
      await app.keys('ArrowLeft');
    }
    expect([await app.get('step'), new Set(sentences).size]).toEqual([0, count]);
  });
}

test('checks an answer', async ({ app }) => {
  await app.open(ROOM);
  const panel = await app.panel('check');
  for (const [attempt, verdict] of [
    ['RLRDLU', /in 10, but 8 would do.*Move 2 is the first/],
    ['RR', /Move 2 is blocked/],
  ]) {
    await panel.getByRole('textbox').fill(attempt);
    await app.press('Check');
    await expect(app.lines).toHaveText(verdict);
  }
});

test('the analysis follows each edit', async ({ app }) => {
  await app.open('squares: 4\ndie: 2');
  const panel = await app.panel('analysis');
  await expect(panel).toContainText('Mean game, alone3 throws');
  // Each makes a first throw, and from there every throw wins one time in two.
  await expect(panel).toContainText('2 players, all throws4 throws');
  await app.drag(cell(1, 1), cell(0, 0));
  await expect(panel).toContainText('Mean game, alone2 throws');
  await panel.getByLabel('What if we remove').selectOption('2 → 4');
  await expect(panel).toContainText('So it saves1 throw');
  await app.keys('Control+z');
  await expect(panel).toContainText('Mean game, alone3 throws');
  await app.open(LADDER);
  await app.press('Simplify to the fewest rungs', await app.panel('analysis'));
  await app.shows('A B C\n|-| |\n1 2 3');
});

test('an overlay shows with the analysis, and follows the choice', async ({ app }) => {
  await app.open(ROOM);
  const plain = await app.scene();
  const choice = (await app.panel('analysis')).getByLabel('Show on the board');
  await expect(choice).toHaveValue('ice.distances');
  await expect.poll(() => app.scene()).not.toBe(plain);
  await choice.selectOption('none');
  await expect.poll(() => app.scene()).toBe(plain);
});

test('generates to order, and can undo, cancel or stop early', async ({ app }) => {
  await app.open(ROOM);
  const panel = await app.panel('generate');
  await panel.getByLabel('Moves', { exact: true }).fill('15');
  await panel.getByLabel('No traps').check();
  await app.press('Generate a room');
  await expect(app.headline).toHaveText('15 moves');
  expect(api.analyze(await app.get('text')).traps).toEqual([]);
  await app.press('Undo');
  await panel.getByLabel('Seconds').fill('3600');
  await app.press('Find the hardest room');
  await app.press('Cancel');
  await expect(panel.locator('.working')).toBeHidden();
  await app.shows(ROOM);
  await app.press('Find the hardest room');
  await expect(panel).toContainText(/Best so far: \d\d moves/);
  await app.press('Stop and keep it');
  await expect(app.headline).toHaveText(/\d\d moves/);
});

for (const name of ['tutorial', 'tutorial-legs', 'tutorial-snakes']) {
  test(`${name} is made of working embeds`, async ({ app, page }) => {
    await page.goto(`${app.home}${name}.html`);
    const count = await page.locator('path-puzzle').count();
    expect(count).toBeGreaterThan(0);
    await expect(page.locator('.frame[data-mode]:not([data-mode=error])')).toHaveCount(count);
  });
}

test('the pseudocode of the ice tutorial changes as its text says', async ({ app, page }) => {
  await page.goto(`${app.home}tutorial.html`);
  const linesOf = async (id) => {
    const lines = page.locator(`#${id} .code .item`);
    await lines.first().waitFor();
    return lines.allTextContents();
  };
  const [bfs, dijkstra, astar] = await Promise.all(['bfs', 'dijkstra', 'astar'].map(linesOf));
  expect(dijkstra.filter((line) => !bfs.includes(line))).toHaveLength(2);
  expect(astar.filter((line) => !dijkstra.includes(line))).toEqual([
    expect.stringMatching(/^estimate =/),
    expect.stringMatching(/take .* estimate/),
  ]);
});
