// An embed as a figure in someone's article.

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { api, COURSE, LADDER, LONG_ROOM, ROOM } from '../support.mjs';
import { cell, expect, PHONE, tag, test, visit } from './fixtures.mjs';

const MODES = ['watch', 'edit', 'play', 'search'];
const CROWD = api.generate({ kind: 'legs', top: Array.from({ length: 40 }, (_, line) => `Name ${line}`), seed: 1 });

function article(site, body) {
  const head = `<!doctype html><meta name="viewport" content="width=device-width"><script type="module" src="${site.home}element.js"></script>`;
  return site.add(`${head}${body}<footer style="height:3000px"></footer>`);
}

/** For each figure, the board's share of it, and whatever in it scrolls or sticks out. */
const measure = (page) =>
  page.locator('path-puzzle').evaluateAll((figures) =>
    figures.map((figure) => {
      const [box, board] = [figure, figure.shadowRoot.querySelector('[part=board]')].map((it) =>
        it.getBoundingClientRect(),
      );
      const isFaulty = (part) => {
        const { right, bottom, width } = part.getBoundingClientRect();
        return (
          /auto|scroll/.test(getComputedStyle(part).overflow) ||
          (width > 1 && (right > box.right + 1 || bottom > box.bottom + 1))
        );
      };
      const faults = [...figure.shadowRoot.querySelectorAll('.frame *')]
        .filter(isFaulty)
        .map((part) => part.className || part.localName);
      return { name: figure.id, share: (board.width * board.height) / (box.width * box.height), faults };
    }),
  );

for (const lang of ['en', 'fr']) {
  test(`the board keeps half of any box, and nothing scrolls or sticks out (${lang})`, async ({ page, site }) => {
    const sizes = [
      '250px;height:200px',
      '300px;height:600px',
      '500px;height:250px',
      '620px;height:200px',
      '900px;height:300px',
      '360px',
      '700px',
    ];
    const figures = [ROOM, LADDER, COURSE, CROWD].flatMap((text, board) =>
      MODES.flatMap((mode) =>
        sizes.map((size) =>
          tag(text, `id="${board} ${mode} ${size}" lang=${lang} mode=${mode} step=2 style="width:${size}"`),
        ),
      ),
    );
    await visit(page, article(site, figures.join('')));
    const flawed = async () => (await measure(page)).filter(({ share, faults }) => share < 0.5 || faults.length > 0);
    await expect.poll(flawed).toEqual([]);
  });
}

test('has a width in a flex or centred parent, and a height that suits its board', async ({ page, site }) => {
  const parents = [
    'display:flex',
    'display:grid;place-items:center',
    'display:flex;flex-direction:column;align-items:center',
    'float:left',
  ];
  await page.setViewportSize({ width: 400, height: 800 });
  const figures = parents.map((style) => `<div style="${style}">${tag('A I I I I I I B', 'show=board')}</div>`);
  await visit(page, article(site, figures.join('')));
  for (const figure of await page.locator('path-puzzle').all()) {
    const { width, height } = await figure.boundingBox();
    expect([width, height < 100]).toEqual([384, true]);
  }
});

test('the smallest game has buttons, to move and then to start again', async ({ app, page, site }) => {
  const games = ['HAIB', LADDER, COURSE].map((text) => tag(text, 'mode=play style="width:250px;height:200px"'));
  await visit(page, article(site, games.join('')));
  for (const name of ['left', 'Reveal next', '6']) {
    await expect(page.getByRole('button', { name, exact: true })).toBeVisible();
  }
  await app.press('left');
  await app.press('Restart');
  await expect(app.headline).toHaveText('0 cells');
});

for (const width of [390, 700]) {
  test(`chosen parts stay through a search, with no empty margin round the board (${width})`, async ({
    app,
    page,
    site,
  }) => {
    const show = 'show="controls status pseudocode queue comparison"';
    await visit(page, article(site, tag(LONG_ROOM, `mode=search algorithm=astar ${show} style="width:${width}px"`)));
    await app.board.focus();
    for (let left = await app.get('stepCount'); left > 0; left--) {
      await expect(app.element.locator('.side .group:visible')).toHaveCount(3);
      await app.keys('ArrowRight');
    }
    if (width < 600) expect((await app.board.boundingBox()).height).toBeLessThan(width);
  });
}

test('shows the parts, layers, steps and board that its attributes choose', async ({ app, page, site }) => {
  await visit(
    page,
    article(site, tag(ROOM, 'mode=search show=pseudocode from=2 to=4') + tag('2\n0\n0\n1\n2 100\n0', 'index=1')),
  );
  await expect(app.element.locator('.group:visible')).toHaveText([/Pseudocode/]);
  await expect(app.element.locator('[part=controls], .headline')).toHaveCount(0);
  const set = (properties) => app.element.evaluate((element, given) => Object.assign(element, given).step, properties);
  expect([await app.get('step'), await set({ step: 99 }), await set({ step: 0 })]).toEqual([2, 4, 2]);
  expect(await app.get('stepCount')).toBeGreaterThan(4);
  await set({ mode: null, from: null, to: null, show: 'board' });
  const routed = await app.scene();
  await set({ layers: '' });
  await expect.poll(() => app.scene()).not.toBe(routed);
  await expect(page.locator('.headline')).toHaveText('1 throw');
});

test('"more" turns through every entry of a long list', async ({ app, page, site }) => {
  await visit(page, article(site, tag(CROWD, 'style="height:400px"')));
  const seen = new Set();
  for (let turn = 0; turn < 8; turn++) {
    for (const text of await app.element.locator('.list .item:visible').allInnerTexts()) seen.add(text);
    await app.element.locator('.more').click();
  }
  expect(seen.size).toBe(40);
});

test('properties mirror attributes, and events tell the truth', async ({ app, page, site }) => {
  await visit(page, article(site, tag(ROOM, 'autoplay=false to=3')));
  const large = `700 700 A${'E'.repeat(489_998)}B`;
  const heard = await app.element.evaluate(async (element, large) => {
    const heard = [element.autoplay, element.to];
    for (const name of ['step', 'finish', 'error'])
      element.addEventListener(`puzzle-${name}`, ({ detail }) => heard.push(detail));
    const next = (name) => new Promise((resolve) => element.addEventListener(`puzzle-${name}`, resolve));
    element.code = undefined;
    await Promise.all([next('step'), Object.assign(element, { text: large })]);
    Object.assign(element, { text: 'A I B', to: 1, autoplay: true });
    await next('finish');
    element.mode = 'play';
    return [...heard, element.getAttribute('mode')];
  }, large);
  expect(heard).toEqual([
    false,
    3,
    { step: 0, stepCount: 1398 },
    { step: 0, stepCount: 2 },
    { step: 1, stepCount: 2 },
    { outcome: 'ended', steps: 1, best: 2 },
    { step: 0, stepCount: 0 },
    'play',
  ]);
});

test('survives a move to another document, and a lost canvas', async ({ app, page, site }) => {
  await visit(page, article(site, `${tag(ROOM)}<iframe width="700" height="600"></iframe>`));
  const picture = await app.scene();
  await app.board
    .locator('canvas')
    .last()
    .evaluate((canvas) => {
      canvas.getContext('2d').reset();
      canvas.dispatchEvent(new Event('contextrestored'));
    });
  expect(await app.scene()).toBe(picture);
  await app.element.evaluate((element) => document.querySelector('iframe').contentDocument.body.append(element));
  await expect(page.frameLocator('iframe').locator('.headline')).toHaveCSS('font-weight', '700');
});

test('a frame takes the attributes, but never an address', async ({ app, page }) => {
  await app.open(ROOM, '?embed&theme=dark&show=status&src=/other.txt&playground=http://localhost/');
  await expect(app.headline).toHaveCSS('color', 'rgb(232, 237, 243)');
  expect([await app.get('src'), await app.get('playground')]).toEqual([undefined, app.home]);
  await expect(page.locator('[part=controls]')).toHaveCount(0);
});

test('Share previews a figure, writes its tag, and saves it as a page', async ({ app, page }, { outputDir }) => {
  await app.open(ROOM, '?mode=watch');
  await app.press('Share');
  const panel = await app.panel('embed');
  await panel.getByLabel('Controls').uncheck();
  await panel.getByLabel('To step').fill('3');
  await expect(panel.locator('.headline')).toHaveText('8 cells');
  await expect(panel.locator('[part=controls]')).toHaveCount(0);
  await expect(panel.locator('[name=script]')).toHaveValue(/show="title tools status" to="3"/);
  const [download] = await Promise.all([page.waitForEvent('download'), app.press('Save as a web page')]);
  await download.saveAs(`${outputDir}/figure.html`);
  await page.goto(pathToFileURL(`${outputDir}/figure.html`).href);
  await expect(app.headline).toHaveText('8 cells');
  await expect(page.locator('[part=controls]')).toHaveCount(0);
});

test('each tag of the gallery is shown as a figure', async ({ app, page }) => {
  await visit(page, `${app.home}docs/gallery.html`);
  const tags = readFileSync('docs/gallery.md', 'utf8').match(/<path-puzzle/g);
  await expect(page.locator('[part=board]:visible')).toHaveCount(tags.length);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  for (const [name, mode, prepare] of [
    ['an untouched game', 'play', () => {}],
    ['a board whose tool was tapped', 'edit', (app) => app.element.getByRole('button', { name: 'Hole' }).tap()],
    ['a game that is won', 'play', async (app) => app.page.touchscreen.tap(...(await app.pixels(cell(0, 2)))[0])],
  ]) {
    test(`a swipe over ${name} scrolls the article`, async ({ app, page, site }) => {
      await visit(page, article(site, `<p style="height:100px"></p>${tag('AIB\nIII', `mode=${mode}`)}`));
      await prepare(app);
      const before = [await app.get('text'), await app.get('game')];
      await app.swipe((await app.pixels(cell(1, 1)))[0], [20, -90]);
      await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
      expect([await app.get('text'), await app.get('game')]).toEqual(before);
    });
  }

  test('the playground has the board, the answer and the main button on one screen', async ({ app, page }) => {
    for (const text of [ROOM, LADDER, COURSE]) {
      for (const mode of MODES) {
        await app.open(text, `?mode=${mode}`);
        const button = app.element.locator(mode === 'play' ? '.buttons button' : '[name=toggle]').first();
        for (const part of [app.board, app.headline, button]) await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    }
    await app.press('Share');
    const sizes = await page
      .locator('input:not([type=range]), select, textarea')
      .evaluateAll((fields) => fields.map((it) => getComputedStyle(it).fontSize));
    expect(new Set(sizes)).toEqual(new Set(['16px']));
  });

  test('a chart gives its values to a finger and to keys', async ({ app }) => {
    await app.open('squares: 2\ndie: 2');
    const chart = (await app.panel('analysis')).locator('figure').first();
    await chart.locator('svg').tap({ position: { x: 2, y: 2 } });
    await expect(chart.locator('output')).toHaveText(/^1: 50/);
    await chart.locator('svg').press('ArrowRight');
    await expect(chart.locator('output')).toHaveText(/^2: 25/);
  });
});
