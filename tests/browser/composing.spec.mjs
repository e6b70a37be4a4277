// Text that comes through an input method, in fields that redraw as it is typed.

import { api, ROOM } from '../support.mjs';
import { expect, test } from './fixtures.mjs';

/** Spells a word, and then chooses its characters. A field that is written to meanwhile keeps the spelling as well. */
async function compose(field, { asSafari = true } = {}) {
  await field.focus();
  const session = await field.page().context().newCDPSession(field.page());
  for (const text of ['あ', 'あお']) {
    await session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await session.send('Input.insertText', { text: '青' });
  // Safari sends the confirming Enter after the composition has ended.
  const enter = { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 };
  if (asSafari) await session.send('Input.dispatchKeyEvent', enter);
  await session.detach();
  await expect(field).toBeFocused();
}

test('names and results for a draw', async ({ app, page }) => {
  await page.goto(`${app.home}draw.html`);
  await page.locator('#names').fill('Red\n');
  for (const name of ['names', 'results']) await compose(page.locator(`#${name}`));
  await expect(page.locator('#results')).toHaveValue('青');
  await app.press('Draw now');
  await expect(app.element.locator('.list .item')).toHaveText(['Red → ?', '青 → ?']);
});

test('a player’s name', async ({ app, page }) => {
  await page.goto(`${app.home}play.html?dice`);
  const field = page.getByLabel('Players’ names');
  await field.fill('Red, ');
  await compose(field);
  await expect(field).toHaveValue('Red, 青');
  await app.press('Roll the die');
  await expect(app.headline).toHaveText('青 to roll');
});

test('a set’s name, and a title in the text', async ({ app, page }) => {
  await app.open(ROOM);
  const text = (await app.panel('text')).locator('textarea');
  await text.press('Control+Home');
  await page.keyboard.type('title: \n');
  await app.keys('ArrowLeft');
  await compose(text);
  await app.shows(`title: 青\n${ROOM}`);
  await app.press('Start a new set', await app.panel('sets'));
  await compose(page.getByLabel('Name of the set'));
  await expect.poll(async () => (await app.drafts()).map(api.decode)).toContain(`set: 青\n---\ntitle: 青\n${ROOM}`);
});

test('a string in a program', async ({ app, page }) => {
  await page.goto(`${app.home}judge.html`);
  await page.locator('.cm-content').press('Control+a');
  await page.keyboard.type('console.log("');
  // CodeMirror drops Safari's Enter only in Safari itself.
  await compose(page.locator('.cm-content'), { asSafari: false });
  await page.keyboard.type('")');
  await app.press('Run');
  await expect(page.locator('#outcome .pair pre').last()).toHaveText('青');
});
