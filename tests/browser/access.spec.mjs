import { readFileSync } from 'node:fs';
import { api, ROOM } from '../support.mjs';
import { expect, outlastDoubleTap, PHONE, test, visit } from './fixtures.mjs';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const SET = api.encode(`set: Walk\n---\ntitle: One\nnote: Go round.\n${ROOM}---\ntitle: Two\nAIB`);

async function violations(page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => `${node.target} ${node.failureSummary}`)}`);
}

async function audit(page, state) {
  expect.soft(await violations(page), state).toEqual([]);
}

for (const colorScheme of ['light', 'dark']) {
  for (const [name, device] of Object.entries({ desktop: {}, phone: PHONE })) {
    test.describe(`${colorScheme}, ${name}`, () => {
      test.use({ ...device, colorScheme });

      test('axe finds nothing in any puzzle or mode', async ({ app, page }) => {
        await app.open();
        for (const panel of ['settings', 'text', 'check', 'analysis', 'generate']) await app.panel(panel);
        for (const kind of ['Ice', 'Ghost legs', 'Snakes']) {
          await app.choose(kind);
          for (const mode of ['Edit', 'Watch', 'Play', 'Search']) {
            await app.choose(mode);
            await audit(page, `${kind}, ${mode}`);
          }
        }
      });

      test('axe finds nothing in the dialogs', async ({ app, page }) => {
        await app.open();
        await app.press('Clear');
        for (const dialog of ['Examples', 'Drafts', 'Share', 'Shortcuts and help']) {
          await app.press(dialog);
          await audit(page, dialog);
          await app.keys('Escape');
        }
      });

      test('axe finds nothing in a set, or in the choices and the table of Search', async ({ app, page }) => {
        await app.open(api.decode(SET));
        await expect(page.locator('#strip .boards button').last()).toContainText('2 cells');
        await audit(page, 'strip');
        await app.choose('Search');
        for (const box of await page.locator('#lesson').getByRole('checkbox').all()) await box.check();
        await audit(page, 'choices');
        await page.getByLabel('Quiz').uncheck();
        await app.press('Table');
        await page.locator('#trace td').first().waitFor();
        await audit(page, 'table');
      });

      test('axe finds nothing in the tutorials or the manual', async ({ app, page }) => {
        for (const name of ['tutorial', 'tutorial-legs', 'tutorial-snakes']) {
          await visit(page, `${app.home}${name}.html`);
          await audit(page, name);
        }
        await page.goto(`${app.home}docs/judge.html`);
        await audit(page, 'manual');
      });

      test('axe finds nothing on the page for playing', async ({ app, page }) => {
        await page.goto(`${app.home}play.html`);
        await page.locator('body.ready').waitFor();
        await audit(page, 'first screen');
        await app.press('Start a game');
        await expect(app.headline).toContainText('to roll');
        await audit(page, 'dice');
        await page.goto(`${app.home}play.html#${SET}`);
        await expect(app.headline).toHaveText('0 cells');
        await audit(page, 'round');
        await app.keys('d s a w');
        await app.press('Challenge a friend');
        await page.locator('#challenge').waitFor();
        await audit(page, 'win');
        await app.press('1 / 2');
        await audit(page, 'list');
      });

      test('axe finds nothing on the page for drawing lots', async ({ app, page }) => {
        await page.goto(`${app.home}draw.html`);
        await app.press('Draw now');
        await audit(page, 'empty form');
        await page.locator('#names').fill('Red\nGreen\nBlue');
        await app.press('One winner');
        await audit(page, 'form');
        await app.press('Pick lines first');
        await outlastDoubleTap();
        await app.press('Line 2');
        await audit(page, 'picking');
        await app.press('Lock and shuffle');
        await outlastDoubleTap();
        await app.press('Reveal next');
        await expect(app.lines).toHaveText('1 of 3 revealed.');
        await audit(page, 'reveal');
        for (const name of ['Reveal all', 'Copy']) await app.press(name);
        await audit(page, 'results');
        await app.press('New draw');
        await page.locator('#names').fill('Black');
        await audit(page, 'earlier lists');
      });

      test('axe finds nothing on the judge’s page', async ({ app, page }) => {
        await page.goto(`${app.home}judge.html`);
        for (const kind of ['Ice', 'Ghost legs', 'Snakes']) {
          await app.choose(kind);
          await app.press('Run');
          await page.locator('#outcome [part=board]').waitFor();
          await audit(page, kind);
        }
      });
    });
  }
}

test('? lists the shortcuts, and offers the languages', async ({ app, page }) => {
  await app.open();
  await app.keys('?');
  await expect(page.locator('#help')).toContainText('Move the cursor');
  await page.getByLabel('Language').selectOption('fr');
  await expect(app.headline).toHaveText('33 cases');
  await expect(page.locator('#show-share')).toHaveText('Partager');
});
