// The small pages, worked by keyboard alone.

import { api, ROOM } from '../support.mjs';
import { expect, outlastDoubleTap, test } from './fixtures.mjs';

const MOST_TABS = 60;

/** Presses Tab until the control has the focus. */
async function reach(control) {
  await control.waitFor();
  const hasFocus = () => control.evaluate((element) => element.matches(':focus'));
  for (let tabs = 0; tabs < MOST_TABS && !(await hasFocus()); tabs++) await control.page().keyboard.press('Tab');
  await expect(control).toBeFocused();
  await expect(control).toBeInViewport();
}

async function press(page, name) {
  const button = page.getByRole('button', { name, exact: true });
  await reach(button);
  await expect(button).not.toHaveCSS('outline-style', 'none');
  await page.keyboard.press('Enter');
}

/** A control that goes away must hand the focus on, or a screen reader loses its place. */
const keepsFocus = (page) => expect(page.locator('main:focus-within')).toBeVisible();

test('a room is chosen, and a set is played through', async ({ app, page }) => {
  await page.goto(`${app.home}play.html`);
  await press(page, 'Begin');
  await expect(app.board).toBeFocused();
  await page.goto(`${app.home}play.html#${api.encode(`set: Walk\n---\n${ROOM}---\ntitle: Two\nAIB`)}`);
  await expect(app.board).toBeFocused();
  await app.keys('ArrowRight ArrowDown ArrowLeft ArrowUp');
  await press(page, 'Next');
  await expect(page.locator('h1')).toContainText('Two');
  await app.keys('ArrowRight');
  await expect(app.lines).toContainText('Perfect');
  await press(page, '2 / 2');
  await press(page, '1, Solved, and nobody can do better');
  await press(page, 'Retry');
  await expect(app.headline).toHaveText('0 cells');
  await expect(app.board).toBeFocused();
});

test('lines are picked, a rung is added, and lots are drawn', async ({ app, page }) => {
  await page.goto(`${app.home}draw.html`);
  await reach(page.locator('#names'));
  await page.keyboard.type('Red\nGreen');
  for (const name of ['One winner', 'Pick lines first']) await press(page, name);
  await keepsFocus(page);
  await reach(app.board);
  const before = await app.get('text');
  await app.keys('ArrowDown Space');
  expect(await app.get('text')).not.toBe(before);
  await outlastDoubleTap();
  for (const name of ['Line 2', 'Line 1']) await press(page, name);
  await keepsFocus(page);
  await press(page, 'Lock and shuffle');
  await keepsFocus(page);
  await outlastDoubleTap();
  await press(page, 'Reveal all');
  await expect(page.locator('#outcome h2')).toBeFocused();
  await press(page, 'Copy');
  await expect(page.locator('#outcome [role=status]')).toBeVisible();
  await press(page, 'New draw');
  await keepsFocus(page);
});

test('a program is typed and run, the editor is left, and the failing board is played', async ({ app, page }) => {
  await page.goto(`${app.home}judge.html`);
  await reach(page.locator('.cm-content'));
  await app.keys('Control+a');
  await page.keyboard.type('console.log(77)');
  await app.keys('Escape Tab');
  await press(page, 'Run');
  await expect(page.locator('#outcome .pair pre').last()).toHaveText('77');
  await keepsFocus(page);
  const board = page.locator('#outcome path-puzzle');
  await reach(board.getByRole('button', { name: 'Play' }));
  await app.keys('Enter');
  await expect.poll(() => board.evaluate(({ step }) => step)).toBeGreaterThan(0);
});
