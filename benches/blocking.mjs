// The longest that the playground goes without a frame, on the hardest inputs under the limits.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { serve } from '../tests/server.mjs';
import { api } from '../tests/support.mjs';
import { findChromium } from '../tools/browsers.mjs';
import { targetFolder } from '../tools/run.mjs';
import { FLOORS, room, zigzag } from './boards.mjs';
import { duration, row, table } from './timing.mjs';

const FILE = join(targetFolder(), 'board.txt');

/** Runs in the page. */
function watchFrames() {
  let last = performance.now();
  const frame = () => {
    window.longest = Math.max(window.longest ?? 0, performance.now() - last);
    last = performance.now();
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();

async function open(page, text) {
  writeFileSync(FILE, text);
  await page.locator('#text [type=file]').setInputFiles(FILE);
  await page.waitForTimeout(6000);
}

function store(page, code, count) {
  return page.evaluate(
    ([code, count]) => {
      const draft = JSON.stringify({ version: 1, code, kind: 'ice', title: '', name: '', saved: 1 });
      for (let id = 0; id < count; id++) localStorage[`pathplay:draft:${id}`] = draft;
    },
    [code, count],
  );
}

async function drag(page) {
  await page.mouse.move(400, 400);
  await page.mouse.down();
  await page.mouse.move(500, 450, { steps: 10 });
  await page.mouse.up();
}

/** Each with what comes before the clock starts, and then the deed. */
const DEEDS = [
  [
    'Check `DU`, 5,000 times over',
    async (page) => {
      await open(page, '3 4 AIIW IHII EIBI');
      await page.locator('#check summary').click();
      await page.locator('#check textarea').fill('DU'.repeat(5000));
    },
    (page) => page.locator('#check .primary').click(),
  ],
  [
    'Open Drafts with 500 small boards',
    (page) => store(page, api.encode(room(12, FLOORS.mixed)), 500),
    (page) => press(page, 'Drafts'),
  ],
  [
    'Open Drafts with ten of 4,096²',
    (page) => store(page, '1DYfWWfTTKzqlwGrNZYg', 10),
    (page) => press(page, 'Drafts'),
  ],
  ['Open a 4,095² zigzag', () => {}, (page) => open(page, zigzag(4095))],
  [
    'Zoom on it',
    (page) => open(page, zigzag(4095)),
    async (page) => {
      for (let turn = 0; turn < 4; turn++) await press(page, 'Zoom in');
    },
  ],
  ['Draw on it', (page) => open(page, zigzag(4095)), drag],
  [
    'Save it as a PNG',
    async (page) => {
      await open(page, zigzag(4095));
      await press(page, 'Share');
      await page.getByLabel('With the route').check();
    },
    (page) => press(page, 'PNG'),
  ],
  [
    'Open Share on a random 4,096² room',
    (page) => open(page, room(4096, FLOORS.mixed)),
    (page) => press(page, 'Share'),
  ],
  [
    'Paste 199,000 line breaks and a `?`',
    (page) => page.evaluate(() => navigator.clipboard.writeText(`${'\n'.repeat(199_000)}?`)),
    (page) => page.keyboard.press('Control+v'),
  ],
];

export async function blocking() {
  const [site, browser] = [await serve('dist'), await chromium.launch({ executablePath: await findChromium() })];
  table('The longest wait for a frame', 'Do', 'Blocks');
  for (const [name, prepare, deed] of DEEDS) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, permissions: ['clipboard-write'] });
    await page.addInitScript(watchFrames);
    await page.goto(site.home);
    await page.locator('body.ready').waitFor();
    await prepare(page);
    await page.waitForTimeout(300);
    await page.evaluate('longest = 0');
    await deed(page);
    await page.waitForTimeout(4000);
    row(name, duration(await page.evaluate('longest')));
    await page.close();
  }
  await browser.close();
  site.close();
}
