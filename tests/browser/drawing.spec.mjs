import { COURSE, LADDER, LONG_ROOM, ROOM } from '../support.mjs';
import { cell, expect, PHONE, test } from './fixtures.mjs';

async function playsToTheEnd(app, counter) {
  await app.page.getByLabel('Speed').selectOption('800');
  await app.press('Play', app.element.locator('[part=controls]'));
  await expect(app.counter).toHaveText(counter);
  await expect.poll(() => app.get('step')).toBe(await app.get('stepCount'));
}

test('opens on a solved example, and answers the examples of the rules', async ({ app }) => {
  await app.open();
  await expect(app.headline).toHaveText('33 cells');
  const area = (await app.panel('text')).locator('textarea');
  for (const [text, answer] of [
    [ROOM, '8 cells'],
    [LONG_ROOM, '18 cells'],
    [COURSE, '3 throws'],
    [LADDER, '3 pairs'],
  ]) {
    await area.fill(text);
    await expect(app.headline).toHaveText(answer);
  }
  await expect(app.element.locator('.list')).toHaveText(/A → 2.*B → 1.*C → 3/);
});

test('draws a room, plays it and undoes it', async ({ app, page }) => {
  const blank = '3 6 AIIIII IIIIII IIIIIB';
  await app.open(blank);
  await app.drag(cell(1, 1), cell(1, 5));
  await app.shows('3 6 AIIIII IWWWWW IIIIIB');
  await app.drag(cell(2, 5), cell(0, 3));
  await expect(app.headline).toHaveText('3 cells');
  await playsToTheEnd(app, '3 cells · 1 move');
  await app.press('Hole');
  await app.drag(cell(0, 1));
  await expect(app.headline).toHaveText('No route');
  await (await app.panel('settings')).getByLabel('Width').first().fill('3');
  await page.keyboard.press('Enter');
  await expect(app.lines).toHaveText('Place an exit.');
  await app.press('Earth');
  await app.press('Fill');
  await app.shows('AEE\nEEE\nEEE');
  for (let edit = 0; edit < 5; edit++) await app.press('Undo');
  await app.shows(blank);
  await app.keys('Control+y');
  await app.shows('3 6 AIIIII IWWWWW IIIIIB');
});

test('draws a ghost leg, plays it and undoes it', async ({ app, page }) => {
  const blank = 'A B C\n| | |\n| | |\n1 2 3';
  await app.open(blank);
  await app.drag([0.7, 0.35]);
  await app.drag([2.1, 0.35]);
  await expect(app.remark).toContainText('may not touch');
  await app.drag([1.4, 1.05], [2.8, 1.05]);
  await app.drag([0, -0.8]);
  await page.keyboard.insertText('美咲');
  await page.keyboard.press('Enter');
  expect((await app.get('result')).pairs).toEqual([
    ['美咲', '3'],
    ['B', '1'],
    ['C', '2'],
  ]);
  await playsToTheEnd(app, '2 rungs crossed');
  await app.press('Add line');
  await expect(app.headline).toHaveText('4 pairs');
  await app.keys('Control+z Control+z Control+z Control+z');
  await app.shows(blank);
});

test('draws snakes and ladders, plays it and undoes it', async ({ app }) => {
  await app.open('squares: 25');
  await app.drag(cell(4, 2), cell(0, 2));
  await expect(app.headline).toHaveText('2 throws');
  await app.drag(cell(0, 3), cell(3, 3));
  await app.press('Move an end');
  await app.drag(cell(0, 2), cell(0, 4));
  await app.shows('squares: 25\nladders: 3->25\nsnakes: 24->7');
  await playsToTheEnd(app, '1 throw · rolled 2');
  await app.press('Erase');
  await app.drag(cell(0, 3));
  await app.shows('squares: 25\nladders: 3->25');
  await app.keys('Control+z Control+z Control+z Control+z');
  await app.shows('squares: 25');
});

test('draws each puzzle with the keyboard alone, and says what happens', async ({ app, page }) => {
  for (const [before, keys, after, spoken] of [
    ['AII\nIIB', 'ArrowRight Shift+ArrowDown', 'AWI\nIWB', /Wall, row 2, column 2.*No route/],
    ['AII\nIIB', 'Space ArrowDown Space', 'III\nAIB', /Start, row 2, column 1.*2 cells/],
    ['| | |', 'ArrowRight Space', '| |-|', /Rung, row 1, between lines 2 and 3/],
    ['squares: 9', 'Space ArrowDown ArrowDown ArrowRight Space', 'squares: 9\nsnakes: 7->2', /snake from 7 to 2/],
  ]) {
    await app.open(before);
    while (!(await app.board.evaluate((board) => board.matches(':focus')))) await page.keyboard.press('Tab');
    await app.keys(keys);
    await app.shows(after);
    await expect(app.element.locator('[aria-live]')).toHaveText(spoken);
  }
});

test('draws with a pen', async ({ app, page }) => {
  await app.open('AII\nIIB');
  const [[x, y]] = await app.pixels(cell(0, 1));
  const session = await page.context().newCDPSession(page);
  for (const type of ['mousePressed', 'mouseReleased']) {
    await session.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', pointerType: 'pen' });
  }
  await app.shows('AWI\nIIB');
});

test('bad text is marked, and leaves the board as it was', async ({ app }) => {
  await app.open(ROOM);
  const panel = await app.panel('text');
  await panel.locator('textarea').fill('2 2\nA I\nQ B');
  await expect(panel.getByRole('alert')).toContainText('Line 3, column 1: found "Q"');
  await expect(panel.locator('mark')).toHaveText('Q');
  await app.shows(ROOM);
  await app.drag(cell(0, 0));
  await expect(panel.locator('textarea')).toHaveValue(ROOM.replace('I A', 'W A'));
});

test('shows what was assumed beside its setting, and offers each board of a text', async ({ app, page }) => {
  await app.open(ROOM);
  const area = (await app.panel('text')).locator('textarea');
  await area.fill('S..\n..F');
  await page.locator('.note', { hasText: 'counting cells' }).getByRole('combobox').selectOption('moves');
  await expect(app.headline).toHaveText('2 moves');
  await area.fill('2\n0\n0\n1\n2 100\n0');
  await expect(app.headline).toHaveText('17 throws');
  await page.locator('#several select').selectOption('2');
  await expect(app.headline).toHaveText('1 throw');
});

test('opens a huge file without laying out its text', async ({ app }) => {
  await app.open(ROOM);
  const [panel, row] = [await app.panel('text'), '.'.repeat(2000)];
  const text = `\ufeffS${row.slice(1)}\r\n${`${row}\r\n`.repeat(1998)}${row.slice(1)}F`;
  await panel
    .locator('[type=file]')
    .setInputFiles({ name: 'room.txt', mimeType: 'text/plain', buffer: Buffer.from(text, 'utf16le') });
  await expect(app.headline).toHaveText('3998 cells');
  await expect(panel.locator('textarea')).toHaveValue('');
  await expect.poll(() => app.drafts()).toHaveLength(1);
});

test('an edit, and its undoing, repaint the board', async ({ app }) => {
  await app.open(ROOM);
  const still = () =>
    app.board
      .locator('canvas')
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  const before = await still();
  await app.drag(cell(0, 0));
  await expect.poll(still).not.toBe(before);
  await app.keys('Control+z');
  await expect.poll(still).toBe(before);
});

test('with reduced motion a piece jumps, so half a step looks like none', async ({ app, page }) => {
  for (const [reducedMotion, still] of [
    ['reduce', true],
    ['no-preference', false],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await app.open('squares: 30', '?mode=watch');
    await page.getByLabel('Speed').selectOption('25');
    await page.clock.install();
    const before = await app.scene();
    await app.press('Step forward');
    await page.clock.runFor(2500);
    expect((await app.scene()) === before).toBe(still);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger paints, and a pinch zooms without painting', async ({ app, page }) => {
    const room = `30 30 A${'I'.repeat(898)}B`;
    await app.open(room);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    const [one, two, three, four] = await app.pixels(cell(14, 12), cell(14, 17), cell(14, 4), cell(14, 25));
    await app.touch([one], [one, two], [three, four]);
    await app.shows(room);
    await app.press('Show the whole board');
    await app.swipe(one, [two[0] - one[0], 0]);
    expect((await app.get('text')).match(/W/g)).toHaveLength(6);
  });
});
