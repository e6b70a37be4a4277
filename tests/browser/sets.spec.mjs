import { api, COURSE, ROOM } from '../support.mjs';
import { cell, expect, test } from './fixtures.mjs';

const SET = `set: Walk\n---\ntitle: One\nnote: Go right.\n1 3\nA I B\n---\n${ROOM}---\n1 4\nH A I B\n`;
const cards = (page) => page.locator('#strip .boards button');
const stored = async (app) => (await app.drafts()).map(api.decode);

test('boards are added to a set, reordered, removed and put back, in one draft', async ({ app, page }) => {
  await app.open(ROOM);
  await app.press('Start a new set', await app.panel('sets'));
  await page.getByLabel('Name of the set').pressSequentially('My set');
  await app.choose('Snakes');
  const snakes = await app.get('text');
  await app.press('Add to “My set”', await app.panel('sets'));
  await expect(cards(page)).toHaveText([/8 cells\s*\d+ traps?/, /throws/]);
  await page.getByLabel('Note on this board').pressSequentially('Last, then first');
  await app.press('Move earlier');
  await app.press('Remove');
  await app.shows(ROOM);
  await app.press('Put back');
  const set = `set: My set\n---\n${snakes.replace('\n', '\nnote: Last, then first\n')}---\n${ROOM}`;
  expect(await stored(app)).toEqual([set]);
  await cards(page).nth(1).click();
  await page.reload();
  await app.shows(ROOM);
  await expect(cards(page)).toHaveCount(2);
});

test('an edit changes its own board of a set, and can be undone after a look at another', async ({ app, page }) => {
  await app.open(SET);
  await app.drag(cell(0, 1));
  await expect(cards(page).first()).toContainText('No route');
  expect(await stored(app)).toEqual([SET.replace('A I B', 'A W B')]);
  await cards(page).nth(2).click();
  await cards(page).first().click();
  await app.keys('Control+z');
  await expect.poll(() => stored(app)).toEqual([SET]);
  const text = (await app.panel('text')).locator('textarea');
  await expect(text).toHaveValue(SET);
  await text.press('Control+End');
  await text.pressSequentially('---\nBIIIA');
  await expect(cards(page)).toHaveCount(4);
  expect(await stored(app)).toEqual([`${SET}---\n1 5\nB I I I A\n`]);
});

test('no slip in the text or on Remove loses a board of a set', async ({ app, page }) => {
  await app.open(SET);
  await page.getByRole('button', { name: 'Remove', exact: true }).dblclick();
  await expect(cards(page)).toHaveCount(2);
  expect(await stored(app)).toContain('title: One\n1 3\nA I B\n');
  await app.press('Put back');
  const text = (await app.panel('text')).locator('textarea');
  await text.press('Control+End');
  await text.pressSequentially('I Q I I');
  await cards(page).nth(1).click();
  await expect(text).toHaveValue(`${SET}I Q I I`);
  await text.fill(SET.slice(0, SET.lastIndexOf('---')));
  await expect(cards(page)).toHaveCount(2);
  expect(await stored(app)).toContain(SET);
});

test('a room that is generated in a set takes the place of a blank', async ({ app, page }) => {
  await app.open(SET);
  await app.press('Add a blank');
  await app.press('Generate a room', await app.panel('generate'));
  await expect(cards(page)).toHaveText([/2 cells/, /10 moves/, /8 cells/, /2 cells/]);
  expect(await app.drafts()).toHaveLength(1);
});

test('a pasted text with several boards is offered as a set', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open(ROOM);
  await page.evaluate(() => navigator.clipboard.writeText('2\n1\n4 95\n1\n99 2\n1\n5 60\n1\n98 3\n'));
  await app.keys('Control+v');
  await app.press('Open them all as a set');
  await expect(cards(page)).toHaveText([/2 throws/, /8 throws/]);
});

test('a set is generated, and a hidden one shows no answer', async ({ app, page }) => {
  await app.open(ROOM);
  const form = (await app.panel('generate')).locator('form').first();
  for (const [name, value] of Object.entries({ moves: 3, boards: 3, mostMoves: 7 })) {
    await form.locator(`[name=${name}]`).fill(`${value}`);
  }
  await app.press('Generate a room');
  await expect(cards(page)).toHaveText([/3 moves/, /5 moves/, /7 moves/]);
  await app.open(SET, '?mode=play');
  await expect(cards(page)).toHaveText(['1', '2', '3']);
});

test('the play link of a set goes to the page for playing, and has a QR code', async ({ app, page }) => {
  await app.open(SET);
  await app.press('Share');
  await page.getByLabel('play, without spoilers').check();
  await expect(page.locator('[name=link]')).toHaveValue(`${app.home}play.html#${api.encode(SET)}`);
  await app.press('QR code');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeInViewport({ ratio: 1 });
});

test('worksheets take as many pages as they should, on A4 and on Letter', async ({ app, page }) => {
  await app.open(api.generate({ kind: 'ice', boards: 7, seed: 1 }));
  await app.press('Share');
  await app.press('Worksheets…');
  for (const [perPage, paper, pages, height] of [
    ['1', 'A4', 7 + 2, 842],
    ['4', 'Letter', 2 + 2, 792],
    ['6', 'A4', 2 + 2, 842],
  ]) {
    for (const choice of [perPage, paper]) await app.press(choice, page.locator('#worksheets'));
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    const heights = [...pdf.matchAll(/\/MediaBox \[0 0 \S+ (\S+)\]/g)].map(([, points]) => Math.round(points));
    expect(heights).toEqual(Array(pages).fill(height));
  }
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  const sections = await page.locator('#sheet section').allTextContents();
  expect(sections.map((text) => /\d moves/.test(text))).toEqual([false, false, true, true]);
});

test('words are written on a square in place, and the board prints with its house rules', async ({ app, page }) => {
  await app.open(`title: Farm\nfinish: bounce\n${COURSE}`);
  await app.press('Words');
  await app.drag([0.5, 4.5]);
  await page.keyboard.type('Hop, then clap\n');
  await expect.poll(() => app.get('text')).toContain('words: 0="Hop, then clap"');
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.locator('#sheet')).toContainText(/Farm.*clap.*bounces back/s);
});
