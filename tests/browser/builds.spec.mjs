// An embed fetches the build of its mode, and the whole build only once it needs more.

import { gzipSync } from 'node:zlib';
import { api, COURSE, LADDER, ROOM } from '../support.mjs';
import { cell, expect, tag, test, visit } from './fixtures.mjs';

/** Opens an article, and gives the list of the builds that it fetches and a way to weigh all its fetches. */
async function openArticle(page, site, body) {
  await page.goto('about:blank');
  const [builds, responses] = [[], []];
  page.removeAllListeners('response').on('response', (response) => {
    if (response.url().startsWith(site.home)) responses.push(response);
    builds.push(...(response.url().match(/\w+(?=_bg)/) ?? []));
  });
  await visit(page, site.add(`<script type="module" src="${site.home}element.js"></script>${body}`));
  const weigh = async () =>
    (await Promise.all(responses.map((it) => it.body()))).reduce(
      (sum, it) => sum + gzipSync(it, { level: 9 }).length,
      0,
    );
  return { builds, weigh };
}

const KEYS = {
  watch: 'End ArrowLeft',
  edit: 'ArrowDown Space ArrowRight ArrowDown Space Delete Control+z',
  play: 'ArrowLeft 2 Space h',
  search: 'End ArrowLeft ArrowLeft',
};

for (const [mode, keys] of Object.entries(KEYS)) {
  test(`in ${mode} mode it fetches at most 80,000 bytes, and does all that the whole build does`, async ({
    app,
    page,
    site,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const text of [ROOM, LADDER, COURSE]) {
      const seen = [];
      for (const other of ['', tag(ROOM, mode === 'play' ? 'mode=watch' : 'mode=play')]) {
        const { builds, weigh } = await openArticle(page, site, tag(text, `mode=${mode}`) + other);
        const before = await app.element.ariaSnapshot();
        await app.board.focus();
        await app.keys(keys);
        await expect.poll(() => app.element.evaluate((it) => it.holder.state.playing)).toBe(false);
        await page.evaluate(() => new Promise(requestAnimationFrame));
        const words = await app.element.ariaSnapshot();
        expect(words).not.toBe(before);
        expect(words).not.toMatch(/\b(ice|legs|snakes|play|search)\.\w/);
        seen.push([words, await app.get('code'), await app.get('result'), await app.scene()]);
        expect(builds).toEqual([other ? 'whole' : mode]);
        if (!other) expect(await weigh()).toBeLessThanOrEqual(80_000);
      }
      expect(seen[0]).toEqual(seen[1]);
    }
  });
}

test('any board is read at once, and only an error takes the whole build', async ({ app, page, site }) => {
  const { builds } = await openArticle(page, site, tag(ROOM, 'mode=watch'));
  const read = (text) => app.element.evaluate((element, text) => Object.assign(element, { text }).result, text);
  for (const text of [LADDER, COURSE]) expect(await read(text)).toEqual(api.solve(text));
  expect(await read('A I I')).toBeNull();
  expect(builds).toEqual(['watch']);
  const heard = await app.element.evaluate(async (element) => {
    const heard = [];
    element.addEventListener('puzzle-error', ({ detail }) => heard.push([detail.code, detail.line, detail.column]));
    element.text = 'A I B';
    heard.push(Object.assign(element, { text: '2 2\nA I\nQ B' }).result);
    await element.ready;
    return heard;
  });
  expect(heard).toEqual([null, ['unreadable', 3, 1]]);
  await expect(app.lines).toContainText('found "Q"');
  await expect(app.lines).toBeInViewport({ ratio: 1 });
  expect(builds).toEqual(['watch', 'whole']);
});

test('the editor words its own refusals', async ({ app, page, site }) => {
  const { builds } = await openArticle(page, site, tag('A\n|\n1', 'mode=edit'));
  await app.press('Remove line');
  await expect(app.remark).toContainText('needs at least one line');
  expect(builds).toEqual(['edit']);
});

test('a change of mode keeps the board, the speed, the undo history and the step asked for', async ({
  app,
  page,
  site,
}) => {
  const { builds } = await openArticle(page, site, tag(ROOM, 'mode=edit'));
  await app.drag(cell(0, 0));
  await page.getByLabel('Speed').selectOption('400');
  const edited = ROOM.replace('I A', 'W A');
  const facts = await app.element.evaluate(async (element) => {
    const facts = [];
    element.addEventListener('puzzle-change', () => facts.push('change'));
    element.addEventListener('puzzle-step', ({ detail }) => facts.push(detail.step));
    element.setAttribute('mode', 'search');
    element.step = 3;
    facts.push(element.text, element.result);
    await element.ready;
    return [...facts, element.step];
  });
  expect(facts).toEqual([edited, api.solve(edited), 0, 3, 3]);
  await expect(app.headline).toContainText('settled');
  await expect(page.getByLabel('Speed')).toHaveValue('400');
  for (const mode of ['play', 'edit', 'search', 'edit']) {
    await app.element.evaluate((element, mode) => element.setAttribute('mode', mode), mode);
  }
  await app.press('Undo');
  await app.shows(ROOM);
  expect(builds).toEqual(['edit', 'whole']);
});

test('says so when the whole build cannot be fetched, and tries again with the edits intact', async ({
  app,
  page,
  site,
}) => {
  await openArticle(page, site, tag(ROOM, 'mode=edit'));
  await app.drag(cell(0, 0));
  await page.route('**/whole_bg*', (route) => route.abort(), { times: 1 });
  const setMode = (mode) => app.element.evaluate((element, mode) => element.setAttribute('mode', mode), mode);
  await setMode('play');
  await expect(app.headline).toHaveText('This puzzle cannot be shown');
  await setMode('search');
  await expect(app.headline).toContainText('settled');
  await app.shows(ROOM.replace('I A', 'W A'));
  await setMode('edit');
  await app.press('Undo');
  await app.shows(ROOM);
});

test('a lottery shows nothing while its game loads', async ({ app, page, site }) => {
  await openArticle(page, site, tag(ROOM, 'mode=watch'));
  await page.route('**/whole_bg*', () => {});
  const painted = () =>
    app.board
      .locator('canvas')
      .evaluateAll((all) =>
        all.some((it) => it.getContext('2d').getImageData(0, 0, it.width, it.height).data.some(Boolean)),
      );
  expect(await painted()).toBe(true);
  await app.element.evaluate((element, text) => Object.assign(element, { text }).setAttribute('mode', 'play'), LADDER);
  expect(await painted()).toBe(false);
  await expect(app.element.locator('[part=status]')).toHaveText('Solving…');
});

test('a listener may set another board during a change of mode', async ({ app, page, site }) => {
  await openArticle(page, site, tag(ROOM, 'mode=watch'));
  const step = await app.element.evaluate(async (element, text) => {
    const other = Object.assign(document.createElement('path-puzzle'), { text: '?' });
    await document.body.appendChild(other).ready;
    element.step = 2;
    element.addEventListener('puzzle-step', () => Object.assign(element, { text }), { once: true });
    element.setAttribute('mode', 'search');
    element.step = 4;
    return element.step;
  }, COURSE);
  expect(step).toBe(4);
  await app.shows(COURSE);
});

test('a board set while its mode loads can be read at once, and starts afresh', async ({ app, page, site }) => {
  await openArticle(page, site, tag(ROOM, 'mode=watch'));
  const facts = await app.element.evaluate(async (element, text) => {
    element.setAttribute('mode', 'search');
    element.step = 3;
    const { code, result } = Object.assign(element, { text });
    await element.ready;
    return [code, result, element.step, element.stepCount > 3];
  }, COURSE);
  expect(facts).toEqual([api.encode(COURSE), api.solve(COURSE), 0, true]);
});

test("while an error's words load, the old answer is gone, and removal ends the wait", async ({ app, page, site }) => {
  await openArticle(page, site, tag(ROOM, 'mode=watch'));
  await page.route('**/whole_bg*', () => {});
  await app.element.evaluate((element) => Object.assign(element, { text: '?' }).text);
  await expect(app.headline).toBeHidden();
  const ended = await app.element.evaluate((element) => {
    element.remove();
    return element.ready.then(() => true);
  });
  expect(ended).toBe(true);
});

for (const mode of Object.keys(KEYS)) {
  test(`in ${mode} mode it writes every setting and note`, async ({ app, page, site }) => {
    const { builds } = await openArticle(page, site, tag(ROOM, `mode=${mode}`));
    for (const text of [
      'title: Rules\ncount: moves\nstart: ice\nexit: ice\nA I B',
      '.....\n.S..0\n0...F',
      'top: Ana Li, "Smith, J."\nbottom: tea, cake\n|--|',
      '|--|  |',
      'squares: 0..30\nstart: 2\ndie: 4\nfinish: bounce\nchain: yes\nladders: 3->9, 4->12\nsnakes: 20->5',
      '[[-1,-1],[-1,3]]',
    ]) {
      const shown = await app.element.evaluate((it, text) => [Object.assign(it, { text }).text, it.result], text);
      expect(shown).toEqual([api.decode(api.encode(text)), api.solve(text)]);
    }
    expect(builds).toEqual([mode]);
  });
}

test('a key edit is reported before a script replaces or rereads the board', async ({ app, page, site }) => {
  await openArticle(page, site, tag(ROOM, 'mode=edit'));
  await app.element.evaluate((element) => {
    window.heard = [];
    element.addEventListener('puzzle-change', () => window.heard.push(element.code));
    window.requestAnimationFrame = () => 0;
  });
  await app.board.focus();
  await app.keys('Space');
  await app.element.evaluate((element) => element.setAttribute('kind', 'ice'));
  await app.keys('Delete');
  await app.element.evaluate((element, text) => Object.assign(element, { text }), COURSE);
  expect(await page.evaluate('heard')).toEqual([api.encode(ROOM.replace('I A', 'W A')), api.encode(ROOM)]);
});
