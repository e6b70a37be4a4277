// What an embed fetches, and what it does when that fails or the core traps.

import { gzipSync } from 'node:zlib';
import { LESSON_CEILING } from '../../benches/weight.mjs';
import { api, COURSE, LADDER, ROOM } from '../support.mjs';
import { cell, expect, tag, test, visit } from './fixtures.mjs';

const EDITED = ROOM.replace('I A', 'W A');

function openArticle(page, site, body) {
  return visit(page, site.add(`<script type="module" src="${site.home}element.js"></script>${body}`));
}

test('a lesson with every puzzle and mode and a mistyped board fetches one wasm, within the limit', async ({
  page,
  site,
}) => {
  const responses = [];
  page.on('response', (response) => response.url().startsWith(site.home) && responses.push(response));
  const modes = ['watch', 'edit', 'play', 'search'];
  const tags = modes.flatMap((mode) => [ROOM, LADDER, COURSE].map((text) => tag(text, `mode=${mode}`)));
  await openArticle(page, site, tags.join('') + tag('2 2\nA I\nQ B'));
  await expect(page.locator('.lines').last()).toContainText('found "Q"');
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(/\b(ice|legs|snakes|play|search)\.\w/);
  const bodies = await Promise.all(responses.map((response) => response.body()));
  expect(responses.filter((response) => response.url().endsWith('.wasm'))).toHaveLength(1);
  expect(bodies.reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0)).toBeLessThanOrEqual(
    LESSON_CEILING,
  );
});

test('boards, errors and edits are all reported at once', async ({ app, page, site }) => {
  await openArticle(page, site, tag(ROOM, 'mode=edit'));
  for (const text of [
    'title: Rules\ncount: moves\nstart: ice\nexit: ice\nA I B',
    '.....\n.S..0\n0...F',
    'top: Ana Li, "Smith, J."\nbottom: tea, cake\n|--|',
    'squares: 0..30\nstart: 2\ndie: 4\nfinish: bounce\nchain: yes\nladders: 3->9, 4->12\nsnakes: 20->5',
    '[[-1,-1],[-1,3]]',
  ]) {
    const shown = await app.element.evaluate((it, text) => [Object.assign(it, { text }).text, it.result], text);
    expect(shown).toEqual([api.decode(api.encode(text)), api.solve(text)]);
  }
  const heard = await app.element.evaluate((element, room) => {
    window.heard = [];
    element.addEventListener('puzzle-error', ({ detail }) => heard.push([detail.code, detail.line, detail.column]));
    element.addEventListener('puzzle-change', () => heard.push(element.code));
    element.text = '2 2\nA I\nQ B';
    window.requestAnimationFrame = () => 0;
    element.text = room;
    return heard;
  }, ROOM);
  expect(heard).toEqual([['unreadable', 3, 1]]);
  await app.board.focus();
  await app.keys('Space Delete');
  expect(await page.evaluate('heard.slice(1)')).toEqual([api.encode(EDITED), api.encode(ROOM)]);
});

test('the editor words its own refusals', async ({ app, page, site }) => {
  await openArticle(page, site, tag('A\n|\n1', 'mode=edit'));
  await app.press('Remove line');
  await expect(app.remark).toContainText('needs at least one line');
});

test('a change of mode keeps the board, the speed and the undo history', async ({ app, page, site }) => {
  await openArticle(page, site, tag(ROOM, 'mode=edit'));
  await app.drag(cell(0, 0));
  await page.getByLabel('Speed').selectOption('400');
  const facts = await app.element.evaluate((element) => {
    element.setAttribute('mode', 'search');
    element.step = 3;
    return [element.text, element.step];
  });
  expect(facts).toEqual([EDITED, 3]);
  await expect(page.getByLabel('Speed')).toHaveValue('400');
  for (const mode of ['play', 'edit']) await app.element.evaluate((it, mode) => it.setAttribute('mode', mode), mode);
  await app.press('Undo');
  await app.shows(ROOM);
});

test('a listener may set another board during a change of mode', async ({ app, page, site }) => {
  await openArticle(page, site, tag(ROOM));
  const step = await app.element.evaluate((element, text) => {
    element.step = 2;
    element.addEventListener('puzzle-step', () => Object.assign(element, { text }), { once: true });
    element.setAttribute('mode', 'search');
    element.step = 4;
    return element.step;
  }, COURSE);
  expect(step).toBe(4);
  await app.shows(COURSE);
});

test('after a failed fetch of the core it says so, and tries again when asked or when back online', async ({
  app,
  page,
  site,
  context,
}) => {
  for (const retry of [
    () => app.press('Try again'),
    () => context.setOffline(true).then(() => context.setOffline(false)),
  ]) {
    await page.route('**/*.wasm', (route) => route.abort(), { times: 1 });
    await openArticle(page, site, tag(ROOM, 'step=3'));
    await expect(app.lines).toContainText('could not be fetched');
    await retry();
    await expect(app.headline).toHaveText('8 cells');
    expect(await app.get('step')).toBe(3);
  }
});

test('a missing file is named as it was given', async ({ app, page, site }) => {
  await openArticle(page, site, '<path-puzzle src="/missing.txt"></path-puzzle>');
  await expect(app.lines).toHaveText('The file /missing.txt could not be fetched.', { useInnerText: true });
});

test('a step asked for while the core loads is remembered, and removal ends the wait', async ({ page, site }) => {
  await openArticle(page, site, '');
  const facts = await page.evaluate(async (text) => {
    const [kept, removed] = [0, 1].map(() => Object.assign(document.createElement('path-puzzle'), { text, step: 5 }));
    document.body.append(kept, removed);
    removed.remove();
    await Promise.all([kept.ready, removed.ready]);
    return [kept.step, removed.step];
  }, ROOM);
  expect(facts).toEqual([5, 0]);
});

test('keeps the board when the core traps', async ({ app, page }) => {
  await app.open(ROOM);
  await app.drag(cell(0, 0));
  await page.evaluate(() => {
    // Thrown through the core's frames, this leaves them as a trap would.
    const { fill } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fill = () => {
      CanvasRenderingContext2D.prototype.fill = fill;
      window.trapped = true;
      throw new WebAssembly.RuntimeError('unreachable');
    };
  });
  await app.press('Go to the end');
  await page.waitForFunction('window.trapped');
  await app.drag(cell(3, 0));
  await app.shows('5 3 WAI IWI IBI WII WII');
});

test('any other exception reaches its caller, and leaves the undo history', async ({ app }) => {
  await app.open(ROOM);
  await app.drag(cell(0, 0));
  await expect(app.element.evaluate((element) => element.replace('no boards', 0))).rejects.toThrow(/instance of/);
  await app.press('Undo');
  await app.shows(ROOM);
});
