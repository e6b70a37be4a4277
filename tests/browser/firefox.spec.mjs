// The main flows in a stock Firefox, which Playwright cannot drive.

import puppeteer from 'puppeteer-core';
import { mapper } from '../geometry.mjs';
import { api, COURSE, LADDER, ROOM } from '../support.mjs';
import { cell, expect, test } from './fixtures.mjs';

test('Firefox draws, undoes, keeps, plays, searches, generates and embeds', async ({ site }) => {
  test.skip(!process.env.FIREFOX, 'no Firefox');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1280, height: 800 },
  });
  try {
    const page = await browser.newPage();
    const says = (part, text) =>
      expect.poll(() => page.$eval(`path-puzzle >>> ${part}`, (it) => it.textContent).catch(() => '')).toContain(text);
    const keys = async (keys) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    const open = async (text, query = '') => {
      await page.goto('about:blank');
      await page.goto(`${site.home}${query}#${text && api.encode(text)}`);
      await page.waitForSelector('body.ready');
    };
    for (const [text, from, to, answer] of [
      [LADDER, [0, 0.2], [1.4, 0.2], '4 rungs'],
      [COURSE, cell(4, 1), cell(0, 5), '1 throw'],
      [ROOM, cell(3, 0), cell(3, 2), '4 cells'],
    ]) {
      await open(text);
      const toPixel = mapper(text, await (await page.$('path-puzzle >>> [part=board]')).boundingBox());
      await page.mouse.move(...toPixel(...from).map(Math.round));
      await page.mouse.down();
      await page.mouse.move(...toPixel(...to).map(Math.round));
      await page.mouse.up();
      await says('[part=status]', answer);
    }
    await page.click('path-puzzle >>> [data-action=undo]');
    await says('.headline', '8 cells');
    await page.click('path-puzzle >>> [data-action=redo]');
    await open('');
    await page.click('path-puzzle >>> [name=toggle]');
    await says('.counter', '4 cells · 3 moves');
    await page.click('#generate summary');
    await page.click('#generate .primary');
    await says('.headline', '10 moves');

    await open(ROOM, '?mode=play');
    await keys('ArrowRight ArrowDown ArrowLeft ArrowUp');
    await says('.lines', 'Perfect');
    await open(COURSE, '?mode=search&step=999');
    await says('.headline', '3 throws');
    await page.goto(`${site.home}tutorial.html`);
    await says('.headline', '0 cells');
  } finally {
    await browser.close();
  }
});
