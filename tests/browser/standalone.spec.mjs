// dist/standalone.js, on pages that have no server.

import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { COURSE, ROOM } from '../support.mjs';
import { expect, tag, test } from './fixtures.mjs';

const SCRIPT = readFileSync('dist/standalone.js', 'utf8');
const BOARDS = tag(ROOM) + tag(COURSE, 'lang=fr') + tag(COURSE, 'lang=bn');

test('holds nothing that would end a script tag', () => {
  expect(SCRIPT.match(/.{0,20}(<\/script|<!--).{0,20}/gi)).toBeNull();
});

for (const [name, html, others] of [
  ['loaded from a file beside the page', `<script src="standalone.js"></script>${BOARDS}`, ['standalone.js']],
  ['pasted before the boards', `<script>${SCRIPT}</script>${BOARDS}`, []],
  ['pasted after each board', BOARDS.replaceAll('</path-puzzle>', (end) => `${end}<script>${SCRIPT}</script>`), []],
]) {
  test(`works in every language, ${name}`, async ({ app, page }) => {
    const [file, fetched] = [test.info().outputPath('page.html'), []];
    // The page's encoding is not the script's, as in many an old course system.
    writeFileSync(file, `<!doctype html><meta charset="windows-1252">${html}`);
    for (const other of others) copyFileSync(`dist/${other}`, test.info().outputPath(other));
    page.on('request', (request) => fetched.push(request.url().split('/').at(-1)));
    await page.goto(pathToFileURL(file).href);
    await expect(page.locator('.headline')).toHaveText(['8 cells', '3 lancers', '3 দান']);
    await app.element.evaluate((element) => Object.assign(element, { step: 3 }));
    expect([await app.get('step'), fetched]).toEqual([3, ['page.html', ...others]]);
  });
}
