// Links, drafts and things to take away.

import { readFileSync } from 'node:fs';
import { api, COURSE, LADDER, ROOM } from '../support.mjs';
import { cell, expect, Playground, test } from './fixtures.mjs';

const EDITED = ROOM.replace('I A', 'W A');

test('an edit survives a reload at once and a bare visit, and adds nothing to the history', async ({ app, page }) => {
  await app.open(ROOM);
  const length = await page.evaluate(() => history.length);
  for (const row of [0, 1, 2]) await app.drag(cell(row, 0));
  await page.reload();
  const drawn = '5 3 WAI WWI WBI III WII';
  await app.shows(drawn);
  await expect(page).toHaveURL(`${app.home}#${api.encode(drawn)}`);
  expect(await page.evaluate(() => history.length)).toBe(length);
  await (await app.open()).shows(drawn);
  expect(await app.drafts()).toHaveLength(1);
});

test('a reload that crosses a write of the address still opens the last edit', async ({ app, page }) => {
  await app.open(`20 20\nA${'I'.repeat(398)}B`);
  for (let edit = 0; edit < 16; edit++) {
    await app.drag(cell(edit, 5));
    await app.drag(cell(edit, 9));
    const drawn = await app.get('text');
    await page.waitForTimeout(edit * 3);
    await page.reload();
    await page.locator('body.ready').waitFor();
    expect(await app.get('text')).toBe(drawn);
  }
  expect(await app.drafts()).toHaveLength(1);
});

test('reloading a link that failed to load opens that link, and not the last draft', async ({ app, page }) => {
  await app.open(ROOM);
  await app.drag(cell(0, 0));
  await page.route('**/*.wasm', (route) => route.abort(), { times: 1 });
  await app.open(COURSE, '?mode=play');
  await expect(app.lines).toContainText('could not be fetched');
  await page.route('**/*.wasm', (route) => route.abort(), { times: 1 });
  await page.reload();
  await app.press('Try again');
  await app.shows(COURSE);
});

test('keyboard edits are each reported, and kept even if the board is left in the same frame', async ({
  app,
  page,
}) => {
  await app.open(ROOM);
  await app.element.evaluate((element) => {
    window.changes = 0;
    element.addEventListener('puzzle-change', () => window.changes++);
    window.requestAnimationFrame = () => 0;
  });
  await app.board.focus();
  await app.keys('Space Delete Space');
  await app.choose('Snakes');
  expect(await page.evaluate('changes')).toBe(3);
  expect(await app.drafts()).toEqual([api.encode(EDITED)]);
});

test('other work never overwrites a draft', async ({ app, page }) => {
  await app.open(ROOM);
  await app.drag(cell(0, 0));
  await app.choose('Snakes');
  await app.drag(cell(7, 1), cell(0, 1));
  await app.choose('Ice');
  await app.shows(EDITED);
  await app.press('Generate a room', await app.panel('generate'));
  await expect(app.headline).toHaveText('10 moves');
  await app.press('Examples');
  await page.getByRole('button', { name: 'First slide' }).click();
  await app.drag(cell(1, 1));
  await page.goto(`${app.home}#${api.encode(LADDER)}`);
  await app.shows(LADDER);
  await app.press('Add row');
  expect(await app.drafts()).toHaveLength(5);
  expect(await app.drafts()).toContain(api.encode(EDITED));
});

test('two tabs on one draft keep both versions', async ({ app, context }) => {
  await app.open(ROOM);
  await app.drag(cell(0, 0));
  const other = await new Playground(await context.newPage(), app.home).open();
  await other.drag(cell(3, 0));
  const versions = [EDITED, '5 3 WAI IWI IBI WII WII'];
  await expect.poll(() => app.drafts()).toEqual(versions.map((text) => api.encode(text)).sort());
  await app.drag(cell(3, 1));
  await other.page.reload();
  await other.shows(versions[1]);
  expect(await app.drafts()).toHaveLength(2);
});

test('drafts can be renamed, duplicated, deleted and brought back', async ({ app, page }) => {
  await app.open(ROOM);
  await app.drag(cell(0, 0));
  await app.press('Drafts');
  await page.getByLabel('Name of the draft').fill('Mine');
  await app.press('Duplicate');
  await app.press('Delete');
  expect(await app.drafts()).toHaveLength(1);
  await app.press('Undo', page.locator('#drafts'));
  await app.open();
  await app.press('Drafts');
  expect(await page.getByLabel('Name of the draft').evaluateAll((names) => names.map((it) => it.value))).toEqual([
    'Mine',
    'Copy of Mine',
  ]);
});

test('a version 1 draft opens, and what cannot be read is left alone', async ({ app, page }) => {
  const stored = {
    'pathplay:draft:1':
      '{"version":1,"code":"1adplynOzvp6","kind":"legs","title":"","name":"Old","saved":1798761600000}',
    'pathplay:draft:2': '{"version":2,"saved":1898761600000}',
    'pathplay:draft:3': '{oops',
  };
  await app.open();
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await app.open();
  await expect(app.headline).toHaveText('5 pairs');
  await expect(page.locator('#notices')).toContainText('cannot be read');
  await app.press('New');
  await app.press('Add line');
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(stored);
});

test('works, and says so, with storage full or blocked', async ({ app, page }) => {
  await app.open(ROOM);
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await app.drag(cell(0, 0));
  await expect(page.locator('#notices')).toContainText('Storage is full');
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('denied', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
  });
  await app.open(ROOM);
  await expect(page.locator('#notices')).toContainText('blocks storage');
  await app.drag(cell(0, 0));
  await app.press('New');
  await app.press('Drafts');
  await app.press('Open');
  await app.shows(EDITED);
});

test('a shared link opens as chosen in a fresh profile, and a cut one says so', async ({ app, page, browser }) => {
  await app.open(ROOM, '?mode=search&step=3');
  await app.press('A*');
  await app.press('Go to the end');
  await app.press('Share');
  await expect(page.locator('#local')).toBeVisible();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const other = new Playground(await browser.newPage());
  await other.page.goto(link);
  await expect(other.headline).toHaveText('8 cells');
  await expect(other.page.getByRole('button', { name: 'A*' })).toHaveAttribute('aria-pressed', 'true');
  await other.page.goto(link.slice(0, -1));
  await expect(other.lines).toContainText('damaged');
  await other.choose('Ice');
  await expect(other.lines).not.toContainText('damaged');
  await page.getByRole('link', { name: 'How to put' }).click();
  await expect(page.locator('h1')).toHaveText('Hosting');
});

test('a long link gets a warning, and a longer one leaves the address', async ({ app, page }) => {
  const noise = (side) =>
    `${side} ${side} AB${Array.from({ length: side * side - 2 }, (_, at) => 'IWEH'[Math.floor(Math.abs(Math.sin(at * at)) * 1e6) % 4]).join('')}`;
  await app.open(noise(90));
  await app.press('Share');
  await expect(page.locator('#too-long')).toBeVisible();
  await app.open(noise(190));
  await app.press('Fill');
  await app.press('Undo');
  await expect(page).toHaveURL(app.home);
  await page.reload();
  await app.shows(noise(190));
});

test('markup in a title stays text everywhere', async ({ app, page, site }) => {
  const title = '"><img src=x onerror=window.hit=1></script>';
  await app.open(`title: ${title}\n${ROOM}`);
  await app.drag(cell(0, 0));
  await expect(page).toHaveTitle(`${title} · Pathplay`);
  await app.press('Drafts');
  await expect(page.getByLabel('Name of the draft')).toHaveValue(title);
  await app.keys('Escape');
  await app.press('Share');
  const snippets = await page
    .locator('#share textarea')
    .evaluateAll((areas) => areas.map((area) => area.value).join(''));
  expect(await page.locator('img[src=x]').count()).toBe(0);
  await page.goto(site.add(snippets));
  for (const scope of [page, page.frameLocator('iframe')])
    await expect(scope.locator('path-puzzle b')).toHaveText(title);
  expect(await page.locator('img').count()).toBe(0);
});

test('opens text that is pasted or dropped', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open(ROOM);
  await page.evaluate((text) => navigator.clipboard.writeText(text), COURSE);
  await app.keys('Control+v');
  await app.shows(COURSE);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'board.txt'));
    return transfer;
  }, LADDER);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await app.shows(LADDER);
});

test('saves text and pictures, and prints one page', async ({ app, page, site }) => {
  await app.open(COURSE);
  await app.press('Share');
  const save = async (name) => {
    const [download] = await Promise.all([page.waitForEvent('download'), app.press(name)]);
    return readFileSync(await download.path());
  };
  expect(`${await save('Save as text')}`).toBe(COURSE);
  expect(`${await save('SVG')}`).toBe(api.toSvg(COURSE));
  expect(`${await save('PNG')}`.slice(1, 4)).toBe('PNG');
  await page.getByLabel('With the route').check();
  expect(`${await save('SVG')}`).toBe(api.toSvg(COURSE, { route: true }));
  const animated = await save('Animated SVG');
  const paper = (await page.pdf()).toString('latin1');
  expect(paper.match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.goto(site.add(`<img src="${site.add(animated, {}, 'svg')}">`));
  const first = await page.screenshot();
  await expect.poll(async () => first.equals(await page.screenshot())).toBe(false);
});
