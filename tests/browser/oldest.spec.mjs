// The oldest browsers that work, and those below them, as far as a new browser can stand in for either.

import { readFileSync } from 'node:fs';
import { filesIn } from '../../tools/run.mjs';
import { api, ROOM } from '../support.mjs';
import { expect, tag, test, visit } from './fixtures.mjs';

/** Functions that are tempting, and that one of the oldest browsers lacks. */
const NEWER = `URL.canParse URL.parse Object.groupBy Map.groupBy Promise.withResolvers Promise.try Array.fromAsync
  AbortSignal.any RegExp.escape Intl.Segmenter Uint8Array.fromBase64 Uint8Array.prototype.toBase64
  Set.prototype.union Set.prototype.intersection Set.prototype.difference String.prototype.toWellFormed
  Iterator.prototype.map Iterator.prototype.filter Iterator.prototype.find Iterator.prototype.toArray
  Element.prototype.checkVisibility HTMLElement.prototype.showPopover Document.prototype.startViewTransition
  Response.prototype.bytes Blob.prototype.bytes window.requestIdleCallback`.split(/\s+/);

test('no script names a function that the oldest browsers lack', () => {
  // An iterator's methods share their names with an array's, so only the next test can tell them apart.
  const names = NEWER.filter((name) => !name.startsWith('Iterator')).map((name) =>
    name.replace(/^window\.|^.*\.prototype(?=\.)/, ''),
  );
  const scripts = filesIn('www').filter((file) => /\.[jt]s$/.test(file));
  const usesIn = (file) => names.filter((name) => readFileSync(file, 'utf8').includes(`${name}(`));
  expect(scripts.flatMap((file) => usesIn(file).map((name) => `${file}: ${name}`))).toEqual([]);
});

test('the playground, a frame and an embed work without those functions', async ({ app, page, site }) => {
  await page.addInitScript(NEWER.map((name) => `delete ${name};`).join(''));
  await app.open(ROOM);
  await expect(app.headline).toHaveText('8 cells');
  await app.open(ROOM, '?embed');
  await expect(app.headline).toHaveText('8 cells');
  const script = `<script type="module" src="${site.home}element.js"></script>`;
  await visit(page, site.add(script + tag(ROOM, `playground="${site.home}"`)));
  await expect(page.getByRole('link')).toHaveAttribute('href', `${site.home}#${api.encode(ROOM)}`);
  expect(await page.evaluate('typeof URL.canParse')).toBe('undefined');
});

test('styles are built without nesting or light-dark()', () => {
  const files = [...filesIn('dist').filter((file) => file.endsWith('.css')), 'dist/element.js'];
  expect(files.length).toBeGreaterThan(3);
  expect(files.filter((file) => /light-dark\(|[{;}]\s*&[ .:[]/.test(readFileSync(file, 'utf8')))).toEqual([]);
});

for (const [name, setUp, headers] of [
  ['without wasm', 'delete window.WebAssembly', {}],
  ['without the CSS that it needs', 'CSS.supports = () => false', {}],
  ['under a policy that forbids wasm', '', { 'content-security-policy': "script-src 'self'" }],
]) {
  test(`${name}, the board's text stays visible`, async ({ app, page, site }) => {
    await page.addInitScript(setUp);
    const script = site.add(`import '${site.home}element.js'; document.title = 'imported';`, {}, 'js');
    await page.goto(site.add(`<script type="module" src="${script}"></script>${tag(ROOM)}`, headers));
    await expect(page).toHaveTitle('imported');
    await expect(app.element.locator('pre')).toBeVisible();
    expect(await app.element.evaluate((element) => element.matches(':defined'))).toBe(false);
  });
}
