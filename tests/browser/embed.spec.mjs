// The packed package, installed outside the checkout and served from a second origin under a strict policy.

import { installPackage } from '../packed.mjs';
import { serve } from '../server.mjs';
import { api, COURSE, examples, LADDER, ROOM } from '../support.mjs';
import { cell, expect, PHONE, tag, test, visit } from './fixtures.mjs';

test.describe.configure({ mode: 'default' });
let installed;
let packed;

test.beforeAll(async () => {
  installed = installPackage();
  packed = await serve(installed.dist);
});

test.afterAll(() => {
  packed.close();
  installed.remove();
});

/** The address of an article with room to scroll. */
function article(site, body, css = '') {
  const policy = `default-src 'none'; script-src ${packed.origin} 'wasm-unsafe-eval'; connect-src ${packed.origin} 'self'; style-src ${packed.origin} 'self'`;
  const head = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
    <link rel="stylesheet" href="${packed.home}element.css"><link rel="stylesheet" href="${site.add(`footer{height:3000px}${css}`, {}, 'css')}">
    <script type="module" src="${packed.home}element.js"></script>`;
  return site.add(`${head}<button>before</button>${body}<button>after</button><footer></footer>`, {
    'content-security-policy': policy,
  });
}

test('leaves its host alone, and is left alone', async ({ app, page, site }) => {
  const [complaints, origins] = [[], new Set()];
  page.on('console', (message) => message.text().includes('favicon') || complaints.push(message.text()));
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  const hostile =
    '*{font:40px serif;color:red;letter-spacing:9px;text-transform:uppercase}button,canvas,div{padding:30px}';
  const address = article(site, tag(ROOM, 'mode=edit autoplay'), hostile);
  const plain = await page.context().newPage();
  await plain.route('**/element.js', (route) => route.abort());
  await plain.goto(address);
  await expect(plain.locator('pre')).toBeVisible();
  await visit(page, address);
  expect(await app.element.boundingBox()).toEqual(await plain.locator('path-puzzle').boundingBox());
  await expect(app.headline).toHaveCSS('text-transform', 'none');
  await expect(app.headline).toHaveCSS('color', 'rgb(28, 37, 48)');
  expect(await page.evaluate(() => [document.activeElement.localName, scrollY])).toEqual(['body', 0]);
  await app.drag(cell(0, 0));
  expect(
    await page.evaluate(() => [location.href, localStorage.length, sessionStorage.length, document.cookie]),
  ).toEqual([address, 0, 0, '']);
  expect([complaints, [...origins].sort()]).toEqual([[], [site.origin, packed.origin].sort()]);
});

test('takes keys only while focused, lets Tab leave, and lets the wheel scroll', async ({ app, page, site }) => {
  await visit(page, article(site, tag(`60 60 A${'I'.repeat(3598)}B`, 'mode=play')));
  await page.mouse.move(300, 300);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate('scrollY === 100')).toBeTruthy();
  await app.keys('ArrowDown');
  await expect.poll(() => page.evaluate('scrollY > 100')).toBeTruthy();
  expect(await app.get('stepCount')).toBe(0);
  await app.keys('Tab');
  await app.board.focus();
  await app.keys('ArrowDown');
  expect(await app.get('stepCount')).toBe(59);
  const after = page.getByRole('button', { name: 'after' });
  for (let tabs = 0; tabs < 20 && !(await after.evaluate((it) => it.matches(':focus'))); tabs++) await app.keys('Tab');
  await expect(after).toBeFocused();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a swipe scrolls the article and draws nothing, until the board is taken up', async ({ app, page, site }) => {
    await visit(page, article(site, tag(ROOM, 'mode=edit')));
    await app.swipe((await app.pixels(cell(3, 2)))[0], [0, -90]);
    await expect.poll(() => page.evaluate('scrollY > 0')).toBeTruthy();
    await app.shows(ROOM);
    await visit(page, article(site, tag(ROOM, 'mode=edit')));
    const [top, low] = await app.pixels(cell(0, 2), cell(3, 2));
    await page.touchscreen.tap(...top);
    await app.swipe(low, [0, top[1] - low[1]]);
    await app.shows('5 3 IAW IWW IBW IIW WII');
  });
});

test('fifty share one instance, and rest when idle or off screen', async ({ page, site }) => {
  const fetched = [];
  page.on('request', (request) => request.url().endsWith('.wasm') && fetched.push(request.url()));
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => {
      window.asked = performance.now();
      return request(callback);
    };
  });
  await visit(page, article(site, tag(ROOM).repeat(49) + tag('squares: 2000', 'autoplay')));
  await expect.poll(() => page.evaluate('performance.now() - asked')).toBeGreaterThan(500);
  expect(fetched).toHaveLength(1);
  const last = page.locator('path-puzzle').last();
  expect(await last.evaluate((element) => element.step)).toBe(0);
  const width = () =>
    last
      .locator('canvas')
      .first()
      .evaluate((canvas) => canvas.width);
  expect(await width()).toBe(0);
  await last.scrollIntoViewIfNeeded();
  await expect.poll(width).toBeGreaterThan(500);
  await expect.poll(() => last.evaluate((element) => element.step)).toBeGreaterThan(0);
});

test('survives a move, and frees its memory when removed', async ({ app, page, site }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      window.core = await instantiate(...args);
      return window.core;
    };
  });
  await visit(page, article(site, tag(ROOM, 'mode=edit')));
  await app.drag(cell(0, 0));
  await app.element.evaluate(async (element) => {
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.prepend(element);
  });
  await expect(app.headline).toHaveText('8 cells');
  await app.shows(ROOM.replace('I A', 'W A'));
  const churn = (count) =>
    page.evaluate(async (count) => {
      for (let round = 0; round < count; round++) {
        const element = Object.assign(document.createElement('path-puzzle'), { text: 'squares: 50000' });
        document.body.append(element);
        await element.ready;
        element.remove();
      }
      return window.core.instance.exports.memory.buffer.byteLength;
    }, count);
  expect(await churn(10)).toBe(await churn(100));
});

test('has live attributes, properties and events', async ({ app, page, site }) => {
  await visit(page, article(site, `${tag(ROOM, `playground="${packed.home}"`)}${tag('2 2\nA I\nQ B')}`));
  await expect(page.locator('.lines').last()).toContainText('line 3, column 1');
  await expect(page.getByRole('link')).toHaveAttribute('href', `${packed.home}#${api.encode(ROOM)}`);
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ['change', 'finish', 'error'])
      document.addEventListener(`puzzle-${name}`, () => heard.push(name));
  });
  const set = (name, value) => app.element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await set('step', '99');
  expect([await app.get('step'), await app.get('result')]).toEqual([8, api.solve(ROOM)]);
  await set('code', api.encode(COURSE));
  await set('lang', 'fr-CA');
  await expect(app.headline).toHaveText('3 lancers');
  await set('lang', 'bn');
  await expect(app.headline).toHaveText('3 দান');
  await set('src', site.add(LADDER, {}, 'txt'));
  await app.shows(LADDER);
  await set('theme', 'dark');
  await expect(app.headline).toHaveCSS('color', 'rgb(232, 237, 243)');
  await app.element.evaluate((element) => Object.assign(element, { text: 'A I B' }).play());
  await expect.poll(() => page.evaluate('heard.length')).toBeTruthy();
  await set('mode', 'edit');
  await app.drag(cell(0, 1));
  await app.element.evaluate((element) => Object.assign(element, { text: 'A I I' }));
  expect(await app.get('result')).toBeNull();
  await set('code', 'cut');
  expect(await page.evaluate('heard')).toEqual(['finish', 'change', 'error']);
});

test('works in sandboxed frames', async ({ page, site }) => {
  const sources = [
    article(site, tag(ROOM)),
    `${packed.home}?embed#${api.encode(ROOM)}`,
    `${packed.home}#${api.encode(ROOM)}`,
  ];
  await page.goto(
    site.add(
      sources.map((src) => `<iframe sandbox="allow-scripts" width="900" height="520" src="${src}"></iframe>`).join(''),
    ),
  );
  for (const frame of await page.locator('iframe').all())
    await expect(frame.contentFrame().locator('.headline')).toHaveText('8 cells');
});

test("the manual's snippets run", async ({ page }) => {
  const snippets = ['README.md', 'docs/embedding.md'].flatMap((file) => examples(file, 'html'));
  const headlines = ['0 cells', '0 places settled', '3 Felder', '0 throws', 'Pick a line'];
  expect(snippets).toHaveLength(headlines.length);
  for (const [position, { code }] of snippets.entries()) {
    await page.goto(packed.add(code));
    await expect((code.includes('<iframe') ? page.frameLocator('iframe') : page).locator('.headline')).toHaveText(
      headlines[position],
    );
  }
});
