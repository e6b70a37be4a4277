import { readFileSync } from 'node:fs';
import { expect, outlastDoubleTap, refuseClipboard, test } from './fixtures.mjs';

const NAMES = ['Red', 'Green', '青', 'A rather long name, and all of it', '=1+1'];
const rows = (page) => page.locator('#outcome tr');

async function begin(app, names, preset, way) {
  await app.page.goto(`${app.home}draw.html`);
  await app.page.locator('#names').click();
  await app.page.keyboard.insertText(names.join('\n'));
  for (const name of [preset, way]) await app.press(name);
  await outlastDoubleTap();
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('a draw goes from two fields to a list with its winners marked, through a reload', async ({ app, page }) => {
    await page.goto(`${app.home}draw.html`);
    await expect(page.getByRole('button', { name: 'Draw now' })).toBeInViewport({ ratio: 1 });
    await app.press('Draw now');
    await expect(page.locator('#names')).toBeFocused();
    await begin(app, NAMES, 'Three winners', 'Draw now');
    await expect(app.element.locator('.list .item')).toHaveText(NAMES.map((name) => `${name} → ?`));
    await page.getByRole('button', { name: 'Reveal next' }).dblclick();
    await expect(app.lines).toHaveText('1 of 5 revealed.');
    const first = await app.headline.innerText();
    await page.reload();
    await expect(app.headline).toHaveText(first);
    await expect(rows(page)).toHaveCount(0);
    await outlastDoubleTap();
    await app.press('Reveal all');
    await expect(rows(page)).toHaveText([/★ Winner/, /★ Winner/, /★ Winner/, /Nothing/, /Nothing/]);
    await expect(rows(page).first()).toBeInViewport();
    await app.press('New draw');
    await expect(page.locator('#names')).toHaveValue(NAMES.join('\n'));
  });

  test('people pick lines and add rungs before any result exists, and a swipe only pans', async ({ app, page }) => {
    const names = Array.from({ length: 35 }, (_, number) => `P${number}`);
    await begin(app, names, 'One winner', 'Pick lines first');
    await page.getByRole('button', { name: 'Line 3', exact: true }).dblclick();
    await expect(page.locator('.ritual h2')).toHaveText('P1, pick a line');
    const board = await app.board.boundingBox();
    await page.touchscreen.tap(board.x + 23, board.y + 40);
    await expect(page.locator('.ritual h2')).toHaveText('P2, pick a line');
    const rungs = async () => (await app.get('text')).match(/^\|.*/gm).join('\n');
    const [before, { x, y, height }] = [await rungs(), await app.board.boundingBox()];
    await app.swipe([x + 300, y + height / 2], [-200, 0]);
    expect(await rungs()).toBe(before);
    for (let tap = 0; tap < 20 && (await rungs()) === before; tap++)
      await page.touchscreen.tap(x + 30 + 15 * tap, y + height / 2);
    const [after, text] = [await rungs(), await app.get('text')];
    expect([after === before, text.includes('Winner')]).toEqual([false, false]);
    await page.reload();
    await expect(page.locator('.ritual h2')).toBeVisible();
    await outlastDoubleTap();
    await page.getByRole('button', { name: 'Lock and shuffle' }).dblclick({ delay: 60 });
    await outlastDoubleTap();
    expect(await app.get('game')).toBe('');
    expect(await rungs()).toBe(after);
    expect(await app.get('text')).toMatch(/^top: P1, P2, P0, P3,.*\nbottom: .*Winner/);
    await app.press('★ Winner');
    await expect(app.headline).toHaveText('? → Winner');
    await expect(app.headline).toHaveText(/★ P\d+ → Winner/);
  });

  test('a family game names its players on one screen, and a double tap throws once', async ({ app, page }) => {
    await page.goto(`${app.home}play.html`);
    await app.press('Start a game');
    await page.getByLabel('Players’ names').fill('Red, Green, Blue');
    await page.evaluate(() => scrollTo(0, 0));
    const roll = page.getByRole('button', { name: 'Roll the die' });
    for (const part of [app.board, app.headline, roll]) await expect(part).toBeInViewport({ ratio: 1 });
    await roll.dblclick();
    await expect(app.headline).toHaveText('Green to roll');
    await expect(app.lines).toContainText(/Red threw \d/);
    await page.reload();
    await expect(app.headline).toHaveText('Green to roll');
  });
});

test('the results are copied, saved as a picture, and replayed from a link', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await begin(app, NAMES, 'An order', 'Draw now');
  await app.press('Reveal all');
  await expect(rows(page).locator('td')).toHaveText([1, 2, 3, 4, 5].map((place) => `No. ${place}`));
  const list = await rows(page).allTextContents();
  await app.press('Copy');
  await expect.poll(copied).toMatch(/^'=1\+1\tNo\. \d$/m);
  const [download] = await Promise.all([page.waitForEvent('download'), app.press('Save a picture')]);
  // A PNG gives its width at byte 16. The longest name takes over 500 pixels.
  expect(readFileSync(await download.path()).readUInt32BE(16)).toBeGreaterThan(700);
  await app.press('Send a link');
  await expect.poll(copied).toContain('draw.html#');
  await page.goto(await copied());
  await expect(rows(page)).toHaveCount(0);
  await outlastDoubleTap();
  await app.press('Reveal all');
  await expect(rows(page)).toHaveText(list);
});

for (const [locale, word] of [
  ['ja-JP', 'あみだくじ'],
  ['ko-KR', '사다리타기'],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('pages follow the browser’s language until another is chosen', async ({ app, page }) => {
      await page.goto(`${app.home}draw.html`);
      await expect(page.locator('h1')).toContainText(word);
      await page.locator('footer select').selectOption('en');
      await app.open();
      await expect(page.locator('#kinds')).toContainText('Ghost legs');
    });
  });
}

test('where the clipboard is refused, the results are shown as text', async ({ app, page }) => {
  await page.addInitScript(refuseClipboard);
  await begin(app, ['Red', 'Green'], 'An order', 'Draw now');
  for (const name of ['Reveal all', 'Copy']) await app.press(name);
  await expect(page.getByRole('textbox', { name: 'Copy' })).toHaveValue(/^\w+\tNo\. 1\n\w+\tNo\. 2\n$/);
});
