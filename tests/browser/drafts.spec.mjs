// No board is lost, and none that is hidden shows its answer.

import { readFileSync } from 'node:fs';
import { api, COURSE, LADDER, ROOM } from '../support.mjs';
import { cell, expect, Playground, tag, test, visit } from './fixtures.mjs';

const EDITED = ROOM.replace('I A', 'W A');
const codes = (...texts) => texts.map((text) => api.encode(text)).sort();

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function drawn(app) {
  await app.open(ROOM);
  await app.drag(cell(0, 0));
}

async function paste(app, text) {
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.keys('Control+v');
}

for (const seed of [1, 2, 3]) {
  test(`every board that was made stays among the drafts, whatever is done next (seed ${seed})`, async ({
    app,
    context,
  }) => {
    let state = seed;
    const below = (count) => {
      state = (state * 48271) % 2147483647;
      return Math.floor(state / 7) % count;
    };
    await drawn(app);
    const tabs = [app, await new Playground(await context.newPage(), app.home).open()];
    // The boards that must be there. Only an edit of a board takes its place.
    const made = new Set(codes(EDITED));
    const room = (number) => `title: ${number}\n${ROOM}`;
    const edit = async (tab, action) => {
      const before = await tab.get('code');
      await action();
      const after = await tab.get('code');
      if (after !== before) made.delete(before);
      return after !== before && after;
    };
    const actions = {
      draw: (tab) => edit(tab, () => tab.drag(cell(below(5), 2 * below(2)))).then((code) => code && made.add(code)),
      paste: (tab, turn) =>
        paste(tab, room(turn))
          .then(() => tab.shows(room(turn)))
          .then(() => made.add(api.encode(room(turn)))),
      open: (tab, turn) => tab.page.goto(`${tab.home}#${api.encode(room(turn))}`).then(() => tab.shows(room(turn))),
      async generate(tab) {
        const before = await tab.get('code');
        await tab.press('Generate a room', await tab.panel('generate'));
        await expect.poll(() => tab.get('code')).not.toBe(before);
        made.add(await tab.get('code'));
      },
      async undo(tab) {
        const before = await tab.get('code');
        await tab.page.evaluate("edited = false; addEventListener('puzzle-change', () => { edited = true })");
        await tab.keys('Control+z');
        const edited = await tab.page.evaluate('edited');
        if (edited) made.delete(before);
        if (edited) made.add(await tab.get('code'));
      },
      async back(tab) {
        if (await tab.page.evaluate('navigation.canGoBack')) await tab.page.goBack();
      },
      reload: (tab) => tab.page.reload(),
    };
    const done = [];
    for (let turn = 0; turn < 40; turn++) {
      const names = [...Object.keys(actions), 'draw'];
      const [tab, name] = [tabs[below(2)], names[below(names.length)]];
      done.push(`${tabs.indexOf(tab)} ${name}`);
      await tab.page.bringToFront();
      await actions[name](tab, turn);
      await tab.page.locator('body.ready').waitFor();
      await expect.poll(() => tab.drafts(), { message: done.join(', ') }).toEqual(expect.arrayContaining([...made]));
    }
  });
}

test('a mended paste and a retyped text are new drafts, and a small change is an edit', async ({ app, page }) => {
  await drawn(app);
  await paste(app, '1 3\nA Q B');
  const area = page.locator('#text textarea');
  await area.focus();
  await app.keys('Control+End ArrowLeft ArrowLeft Backspace E');
  await app.shows('AEB');
  await app.keys('Control+a');
  await page.keyboard.type('AIIB\nIIII');
  await app.keys('Backspace W');
  await app.shows('AIIB\nIIIW');
  expect(await app.drafts()).toEqual(codes(EDITED, 'AEB', 'AIIB\nIIIW'));
  await app.keys('Backspace '.repeat(9).trim());
  await page.keyboard.type('BEEA');
  expect(await app.drafts()).toEqual(codes(EDITED, 'AEB', 'AIIB\nIIIW', 'BEEA'));
});

test('undo after generating or pasting goes back, and both boards stay, once each', async ({ app }) => {
  await drawn(app);
  await app.press('Generate a room', await app.panel('generate'));
  await expect(app.headline).toHaveText('10 moves');
  const generated = await app.get('text');
  await paste(app, COURSE);
  await app.shows(COURSE);
  for (const [button, text] of [
    ['Undo', generated],
    ['Undo', EDITED],
    ['Redo', generated],
    ['Redo', COURSE],
  ]) {
    await app.press(button);
    await app.shows(text);
  }
  expect(await app.drafts()).toEqual(codes(EDITED, generated, COURSE));
});

test('a draft keeps its history through another puzzle, New, Back and a change of language', async ({ app, page }) => {
  await drawn(app);
  await app.choose('Ghost legs');
  await app.choose('Ice');
  await app.press('New');
  await page.goBack();
  await app.shows(EDITED);
  await app.keys('?');
  await page.getByLabel('Language').selectOption('fr');
  await app.keys('Escape');
  await app.press('Annuler');
  await app.shows(ROOM);
  await app.open();
  await app.press('Partager');
  await expect(page.locator('#share [name=link]')).toHaveValue(`${app.home}#${api.encode(ROOM)}`);
});

test('labels typed one after another are all kept, and an input method ends none', async ({ app, page }) => {
  await app.open('A B C\n| | |\n1 2 3');
  await app.drag([0, -0.8]);
  await page.keyboard.insertText('Annabelle');
  await app.drag([1.4, -0.8]);
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: 'み', selectionStart: 1, selectionEnd: 1 });
  await session.send('Input.insertText', { text: '美' });
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await page.keyboard.insertText('咲');
  await app.keys('Enter');
  await app.shows('top: Annabelle, 美咲, C\nbottom: 1, 2, 3\n| | |');
});

test('shortcuts work on Cyrillic and AZERTY layouts', async ({ app, page }) => {
  await drawn(app);
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'я', code: 'KeyZ', modifiers: 2 });
  await app.shows(ROOM);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: '"', code: 'Digit3' });
  await expect(page.getByRole('button', { name: 'Earth' })).toHaveAttribute('aria-pressed', 'true');
});

test('a setting that is cut back returns its jumps, and a refused one leaves its field', async ({ app }) => {
  await app.open('ladders: 80->100');
  const squares = (await app.panel('settings')).getByLabel('Squares');
  for (const value of ['99', '0', '100']) {
    await squares.fill(value);
    await app.keys('Enter');
    if (value === '99') await expect(app.remark).toContainText('cut off');
    if (value === '0') await expect(squares).toHaveValue('99');
  }
  await app.shows('ladders: 80->100');
});

test('a game, a search and a very long link survive a reload', async ({ app, page }) => {
  await app.open('squares: 90', '?mode=play');
  await app.press('3 players');
  for (const _ of [1, 2]) await app.press('Roll the die');
  const game = await app.get('game');
  await page.reload();
  await expect(app.headline).toHaveText('Player 3 to roll');
  expect(await app.get('game')).toBe(game);
  await app.open(ROOM, '?mode=search');
  await app.press('A*');
  await app.press('Step forward');
  await expect(page).toHaveURL(/algorithm=astar&step=1#/);
  const tiles = Array.from(
    { length: 190 * 190 - 2 },
    (_, at) => 'IWEH'[Math.floor(Math.abs(Math.sin(at * at)) * 1e6) % 4],
  );
  await app.open(`190 190 AB${tiles.join('')}`);
  const code = await app.get('code');
  expect(code.length).toBeGreaterThan(8000);
  await page.reload();
  await expect.poll(() => app.get('code')).toBe(code);
});

test('a large board is saved though its worker cannot fetch the core', async ({ app, page, context }) => {
  await app.open(`300 300 A${'I'.repeat(89_998)}B`);
  await context.route('**/*.wasm', (route) => route.abort());
  await app.drag(cell(100, 100));
  await expect.poll(() => app.drafts()).toEqual([await app.get('code')]);
  await expect.poll(() => page.workers()).toEqual([]);
});

test('names last, all drafts go into one file and back, and a damaged one harms no other', async ({ app, page }) => {
  await drawn(app);
  await app.press('Drafts');
  await page.getByLabel('Name of the draft').fill('Mine');
  await page.evaluate(() => {
    localStorage['pathplay:draft:9'] = '{"version":1,"code":"x","kind":"ice","title":"","name":"","saved":1e16}';
  });
  await page.reload();
  const save = async (name) => (await Promise.all([page.waitForEvent('download'), app.press(name)]))[0];
  await app.press('Share');
  expect((await save('Save as text')).suggestedFilename()).toBe('Mine.txt');
  await app.keys('Escape');
  await app.press('Drafts');
  const buffer = readFileSync(await (await save('Save all drafts')).path());
  await page.evaluate(() => localStorage.clear());
  await app.open();
  for (const added of ['1 draft ', '0 drafts']) {
    await page.locator('[type=file]').setInputFiles({ name: 'drafts.json', mimeType: 'application/json', buffer });
    await expect(page.locator('#notices')).toContainText(added);
  }
  await app.press('Drafts');
  await expect(page.getByLabel('Name of the draft')).toHaveValue('Mine');
});

test('a generated board keeps the house rules and the title, and never interrupts a game', async ({ app, page }) => {
  await app.open('title: Ours\ndie: 4\nfinish: bounce');
  await app.press('Generate a board', await app.panel('generate'));
  await expect.poll(() => app.get('text')).toMatch(/^title: Ours\nsquares: 100\ndie: 4\nfinish: bounce\nladders: \d/);
  expect(Math.abs(api.analyze(await app.get('text')).expected - 20)).toBeLessThan(0.4);
  await app.open(ROOM);
  await (await app.panel('generate')).getByLabel('Seconds').fill('2');
  await app.press('Find the hardest room');
  await app.choose('Play');
  await expect(page.locator('#notices')).toContainText('waiting under Drafts');
  await app.shows(ROOM);
  expect(await app.drafts()).toHaveLength(2);
});

test('a hidden lottery shows nothing until its answer is asked for', async ({ app, page }) => {
  const covered = api.toSvg(LADDER, { mode: 'play' });
  expect(covered).toContain('>?<');
  await app.open(ROOM);
  await paste(app, `${app.home}?mode=play#${api.encode(LADDER)}.`);
  await expect(app.headline).toHaveText('Pick a line');
  await paste(app, 'a stray note');
  await expect(page.locator('#notices')).toContainText('not a board');
  await app.open();
  await expect(app.headline).toHaveText('Pick a line');
  await app.press('Drafts');
  expect(decodeURIComponent(await page.locator('#drafts img').getAttribute('src'))).toContain(covered);
  await app.keys('Escape');
  await app.press('Share');
  const [download] = await Promise.all([page.waitForEvent('download'), app.press('SVG')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(covered);
  await app.keys('Escape');
  await app.choose('Edit');
  await app.press('Keep playing');
  await expect(app.headline).toHaveText('Pick a line');
  await app.choose('Edit');
  await app.press('Show the answer');
  await expect(app.headline).toHaveText('3 pairs');
});

test('a mode in another case is that mode, and an unknown one is an error', async ({ page, site }) => {
  await visit(
    page,
    site.add(
      `<script type="module" src="${site.home}element.js"></script>${tag(LADDER, 'mode=Play')}${tag(LADDER, 'mode=plya')}`,
    ),
  );
  await expect(page.locator('.headline')).toHaveText(['Pick a line', 'This puzzle cannot be shown']);
});

test('errors, notes and examples are in the language of the page', async ({ app, page }) => {
  await app.open(ROOM, '?lang=fr');
  const panel = await app.panel('text');
  await panel.locator('textarea').fill('2 2\nA I\nQ B');
  await expect(panel.getByRole('alert')).toContainText(/^Ligne 3, colonne 1\s: .*Q/);
  await expect(panel.getByRole('alert')).not.toContainText('expected');
  await panel.locator('textarea').fill('S.F');
  await expect(page.locator('#assumed')).not.toContainText('counting');
  await app.press('Exemples');
  await expect(page.locator('.cards')).not.toContainText('Frozen');
});

test('says that it is loading, and that its script failed', async ({ app, page }) => {
  await page.route('**/*.wasm', () => {});
  await page.goto(app.home);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.route('**/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.locator('#starting')).toContainText('could not start');
});

test('a text with a typo waits through a reload and a look at another puzzle', async ({ app, page }) => {
  await drawn(app);
  const area = (await app.panel('text')).locator('textarea');
  await area.fill('2 2\nA I\nI');
  await page.reload();
  await expect(area).toHaveValue('2 2\nA I\nI');
  await app.choose('Snakes');
  await expect(area).toHaveValue(/ladders/);
  await app.choose('Ice');
  await expect(area).toHaveValue('2 2\nA I\nI');
});

test('names that were typed stay when the number of lines goes down and up', async ({ app }) => {
  await app.open(LADDER);
  const panel = await app.panel('settings');
  await panel.locator('[name=top]').fill('Ana\nBen\nCy\nDi\nEd');
  await app.keys('Tab');
  await panel.locator('[name=lines]').click();
  await app.keys('ArrowDown ArrowUp');
  await expect(panel.locator('[name=top]')).toHaveValue('Ana\nBen\nCy\nDi\nEd');
});

test('a board generated over an example does not take its title', async ({ app }) => {
  await app.open();
  const example = await app.get('text');
  expect(example).toMatch(/^title: /);
  await app.press('Generate a room', await app.panel('generate'));
  await expect.poll(() => app.get('text')).not.toBe(example);
  expect(await app.get('text')).not.toContain('title:');
});
