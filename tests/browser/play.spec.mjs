import { readFileSync } from 'node:fs';
import { api, ROOM } from '../support.mjs';
import { cell, expect, PHONE, refuseClipboard, test } from './fixtures.mjs';

const SET = `set: Walk\n---\ntitle: One\nnote: Go round.\n${ROOM}---\ntitle: Two\nAIB`;

async function open(app, address) {
  await app.page.goto('about:blank');
  await app.page.goto(`${app.home}play.html${address}`);
  await app.page.locator('body.ready').waitFor();
}

test('nothing shows the answer unless it is asked for twice', async ({ app, page }) => {
  await open(app, `#${api.encode(ROOM)}`);
  for (const name of ['Show the best', 'Hint', 'Show the best']) {
    await app.press(name);
    await expect(app.lines).toContainText('Press it again');
    await expect(page.locator('body')).not.toContainText('8 cells');
  }
  await app.press('Show the best');
  await expect(app.lines).toContainText('The best is 8 cells');
});

test('a set is played through on a phone, and its progress survives a reload', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open(app, `#${api.encode(SET)}`);
  await expect(page.locator('#goal')).toContainText('Go round.');
  await app.keys('a d');
  await expect(app.headline).toHaveText('2 cells');
  await page.reload();
  await expect(app.headline).toHaveText('2 cells');
  await app.keys('d s a w');
  await expect(app.lines).toContainText('The best is 8 cells');
  await expect(app.headline).toHaveText('10 cells');
  await expect(page.getByRole('button', { name: 'Next' })).toBeInViewport({ ratio: 1 });
  await app.press('Retry');
  await app.keys('d s a w');
  await expect(app.lines).toContainText('Perfect');
  await app.press('Next');
  await page.reload();
  await expect(page.locator('h1')).toContainText('Two');
  await app.press('2 / 2');
  await expect(page.locator('#list .numbers button')).toHaveText(['1★', '2']);
});

test('a challenge carries the count to a friend', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(app, `#${api.encode(SET)}`);
  await app.keys('a d d s a w');
  await app.press('Challenge a friend');
  await expect(page.locator('#challenge')).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page.locator('#goal')).toContainText('Your friend took 10 cells');
  await app.keys('d s a w');
  await expect(app.element).toContainText('You beat your friend’s 10 cells');
});

test('a damaged link says so', async ({ app, page }) => {
  await open(app, `#${api.encode(SET).slice(0, -3)}`);
  await expect(page.getByRole('alert')).toContainText('damaged');
});

test.describe('far from Greenwich', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('today’s room goes by the reader’s own date', async ({ app, page }) => {
    const codes = readFileSync('www/play/daily.txt', 'utf8').trim().split(/\s+/);
    await page.clock.setFixedTime('2027-01-05T12:00:00Z');
    await open(app, '');
    await app.press('Play today’s room');
    await expect(page.locator('h1')).toContainText('January 6');
    await app.shows(api.decode(codes[2]));
  });
});

test('it works offline once visited, serves no other page, and takes up a new release', async ({
  app,
  page,
  context,
  site,
}) => {
  const stores = () => page.evaluate(() => caches.keys());
  await open(app, '');
  const scope = await page.evaluate(async () => (await navigator.serviceWorker.ready).scope);
  expect(scope).toBe(`${app.home}play.html`);
  site.cutOff();
  await open(app, `?lang=fr#${api.encode(ROOM)}`);
  await expect(app.headline).toHaveText('0 case');
  await expect(context.newPage().then((other) => other.goto(app.home))).rejects.toThrow();
  site.restore();
  const [old] = await stores();
  site.replace('play.html', readFileSync('dist/play.html', 'utf8').replace('<body>', '<body id="newer">'));
  site.replace('play-worker.js', readFileSync('dist/play-worker.js', 'utf8').replace(old.split(' ').pop(), 'newer'));
  await open(app, '');
  await expect(page.locator('body#newer')).toBeVisible();
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(stores).toEqual([expect.stringMatching(/ newer$/)]);
  site.restore();
});

test('where the clipboard is refused, a challenge is left selected', async ({ app, page }) => {
  await page.addInitScript(refuseClipboard);
  await open(app, `#${api.encode(ROOM)}`);
  await app.keys('d s a w');
  await app.press('Challenge a friend');
  const link = page.locator('#challenge');
  await expect(link).toHaveValue(`${app.home}play.html?beat=8#${api.encode(ROOM)}`);
  await expect.poll(() => link.evaluate((it) => it.selectionEnd - it.selectionStart === it.value.length)).toBe(true);
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('swipes win a room and leave the page still, and a tap goes on', async ({ app, page }) => {
    await open(app, `#${api.encode(SET)}`);
    await expect(app.headline).toHaveText('0 cells');
    const [middle] = await app.pixels(cell(2, 1));
    for (const way of [
      [60, 0],
      [0, 60],
      [-60, 0],
      [0, -60],
    ])
      await app.swipe(middle, way);
    await expect(app.lines).toContainText('Perfect');
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.getByRole('button', { name: 'Next' }).tap();
    await expect(page.locator('h1')).toContainText('Two');
  });
});
