import { readFileSync } from 'node:fs';
import { expect, PHONE, test } from './fixtures.mjs';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

async function violations(page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => `${node.target} ${node.failureSummary}`)}`);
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
            expect(await violations(page), `${kind}, ${mode}`).toEqual([]);
          }
        }
      });

      test('axe finds nothing in the dialogs or the tutorial', async ({ app, page }) => {
        await app.open();
        await app.press('Clear');
        for (const dialog of ['Examples', 'Drafts', 'Share', 'Shortcuts and help']) {
          await app.press(dialog);
          expect(await violations(page), dialog).toEqual([]);
          await app.keys('Escape');
        }
        await page.goto(`${app.home}tutorial.html`);
        await page.locator('.headline', { hasText: '10 cells' }).waitFor();
        expect(await violations(page)).toEqual([]);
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
