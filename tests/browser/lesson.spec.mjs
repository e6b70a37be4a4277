import { api } from '../support.mjs';
import { expect, tag, test, visit } from './fixtures.mjs';

/** Dijkstra takes d5, then finds c5 at 1, and g5 at 3. */
const ROOM = '5 7 IIIIIIW BIIIIII WIIIIII IWIWIII IWIAIII';
const SEARCH = '?mode=search&algorithm=dijkstra';
const queue = (app) => app.element.locator('[data-name^="search.queue"] .item');

test('pointing at a name in the queue lights it in the sentence and on the board', async ({ app }) => {
  await app.open(ROOM, `${SEARCH}&step=2`);
  await expect(queue(app)).toHaveText(['c5(1)', 'g5(3)']);
  const name = await app.lines.locator('.place').last().innerText();
  const before = await app.scene();
  await queue(app).filter({ hasText: name }).hover();
  await expect(app.element.locator('[data-lit]')).toHaveText([name, name]);
  await expect.poll(() => app.scene()).not.toBe(before);
  await app.page.mouse.move(0, 0);
  await expect(app.element.locator('[data-lit]')).toHaveCount(0);
});

test('pointing at a place on the board lights its name', async ({ app, page, site }) => {
  await visit(
    page,
    site.add(
      `<script type="module" src="${site.home}element.js"></script>${tag(ROOM, 'mode="search" step="2" layers=""')}`,
    ),
  );
  const [pixel] = await app.pixels([2.5, 4.5]);
  await page.mouse.move(...pixel);
  await expect(queue(app).locator('[data-lit]')).toHaveText('c5');
});

test('the quiz says why a guess has to wait, and goes on after a right one', async ({ app, page }) => {
  await app.open(ROOM, `${SEARCH}&step=1`);
  await page.getByLabel('Quiz').check();
  await expect(app.headline).toHaveText('Which is taken next?');
  await queue(app).filter({ hasText: 'g5' }).click();
  await expect(app.lines).toContainText('has to wait: it costs 3, and another place costs only 1');
  expect(await app.get('step')).toBe(2);
  await queue(app).filter({ hasText: 'c5' }).click();
  await expect(app.lines).toContainText('Right');
  await expect.poll(() => app.get('step')).toBeGreaterThan(2);
  await expect(app.headline).toHaveText('Which is taken next?');
});

test('the choices of a lesson outlast another mode and a reload, and go into its link', async ({ app, page }) => {
  await app.open(ROOM, SEARCH);
  await page.getByLabel('Tree').check();
  await app.choose('Edit');
  expect(await app.get('layers')).toBeUndefined();
  await app.choose('Search');
  await expect(page).toHaveURL(/layers=route\+coordinates\+tree/);
  await page.reload();
  await expect(page.getByLabel('Tree')).toBeChecked();
  await app.press('Share');
  await expect(page.locator('[name=link]')).toHaveValue(/layers=route\+coordinates\+tree/);
});

test('the table has a row for each place taken, and is copied and printed', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open(ROOM, SEARCH);
  await app.press('Table');
  const takes = api.trace(ROOM).events.filter(({ type }) => type === 'take');
  await expect(page.locator('#trace td:nth-child(4)')).toHaveText(takes.map(({ cost }) => `${cost}`));
  await app.press('Copy');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.split('\n')[1].split('\t').slice(0, 4)).toEqual(['1', 'd5', '', '0']);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#sheet tbody tr')).toHaveCount(takes.length);
  await expect(page.locator('#sheet table')).toBeVisible();
});

test('the first screen leads to the tutorial of the open puzzle', async ({ app, page }) => {
  await app.open('squares: 30');
  await page.getByRole('link', { name: 'Learn' }).first().click();
  await expect(page).toHaveURL(/tutorial-snakes.html$/);
  await expect(page.locator('h1')).toBeVisible();
});

test('a printed tutorial holds the picture of each figure, however far down it is', async ({ page, site }) => {
  await visit(page, `${site.home}tutorial.html`);
  await page.evaluate(() => {
    const canvases = [...document.querySelectorAll('path-puzzle')].flatMap(({ shadowRoot }) => [
      ...shadowRoot.querySelectorAll('canvas'),
    ]);
    addEventListener('beforeprint', () => Object.assign(window, { widths: canvases.map(({ width }) => width) }));
  });
  const pdf = (await page.pdf()).toString('latin1');
  // Chromium writes a canvas as an image and its mask, and leaves out one that repeats another.
  const widths = await page.evaluate('widths');
  expect(widths).not.toContain(0);
  for (const width of new Set(widths)) expect(pdf).toMatch(new RegExp(`/Subtype /Image\\s+/Width ${width}\\s`));
  expect(pdf.match(/\/Subtype \/Image/g).length).toBeGreaterThan(1.5 * widths.length);
});

test('the link of a quiz to the playground opens a quiz', async ({ app, page, site }) => {
  const quiz = tag(ROOM, `mode="search" quiz playground="${site.home}"`);
  await visit(page, site.add(`<script type="module" src="${site.home}element.js"></script>${quiz}`));
  await page.goto(await app.element.getByRole('link').getAttribute('href'));
  await expect(app.headline).toHaveText('Which is taken next?');
});
