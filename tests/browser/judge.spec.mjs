import { expect, test } from './fixtures.mjs';

const RIGHT_PYTHON = `width, height = map(int, input().split())
rows = [input() for _ in range(height)]
order = list(rows[0][::3])
for row in rows[1:-1]:
    for gap, mark in enumerate(row[1::3]):
        if mark == "-":
            order[gap], order[gap + 1] = order[gap + 1], order[gap]
for top in rows[0][::3]:
    print(top + rows[-1][3 * order.index(top)])
`;

async function open({ page, home }, kind) {
  await page.goto(`${home}judge.html?kind=${kind}`);
  await page.locator('.cm-content').waitFor();
  return page.locator('#outcome');
}

async function run(app, code) {
  await app.page.locator('.cm-content').click();
  await app.keys('Control+a');
  await app.page.keyboard.insertText(code);
  await app.keys('Control+Enter');
}

test('each starter reads its input, and fails on a small board that can be played', async ({ app, page }) => {
  test.slow();
  const outcome = await open(app, 'ice');
  for (const language of ['JavaScript', 'Python']) {
    await app.choose(language);
    for (const kind of ['Ghost legs', 'Snakes', 'Ice']) {
      await app.choose(kind);
      await app.press('Run');
      await expect(outcome.locator('h2')).toHaveText('The answer is wrong.', { timeout: 60_000 });
    }
  }
  await expect(outcome.locator('.pair pre')).toHaveText(['2', '1']);
  await outcome.getByRole('button', { name: 'Play' }).click();
  await expect.poll(() => outcome.locator('path-puzzle').evaluate(({ step }) => step)).toBe(2);
  await expect(page).toHaveURL(/judge.html\?kind=ice$/);
});

test('Python loads only when it is chosen, passes a right program, and names a mistake', async ({ app, page }) => {
  test.slow();
  const fetched = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  const outcome = await open(app, 'legs');
  expect(fetched.filter((address) => address.includes('pyodide'))).toEqual([]);
  await app.choose('Python');
  await expect(outcome.locator('progress')).toBeVisible();
  await run(app, RIGHT_PYTHON);
  await expect(outcome).toContainText('right on all 300 boards', { timeout: 60_000 });
  expect(fetched.filter((address) => !address.startsWith(app.home))).toEqual([]);
  await run(app, RIGHT_PYTHON.replace('rows[1:-1]', 'rows[2:-1]'));
  await expect(outcome.locator('.mistake')).toContainText('skips the first row');
  await run(app, 'text = open(0).read()\nprint(text[999])');
  await expect(outcome).toContainText(/line 2.*IndexError/s);
});

test('an endless loop times out or is stopped, and the page stays alive', async ({ app }) => {
  const outcome = await open(app, 'ice');
  await run(app, 'console.error([1 / 0]); for (;;);');
  await app.press('Stop');
  await expect(outcome).toBeHidden();
  await app.press('Run');
  await expect(outcome.locator('h2')).toHaveText('The program timed out.', { timeout: 15_000 });
  await expect(outcome).toContainText('[ Infinity ]');
  await run(app, 'for (;;) console.log("<b>1</b>");');
  await expect(outcome.locator('h2')).toContainText('wrote too much');
  await expect(outcome.locator('.pair pre').last()).toContainText('<b>1</b>');
});

test('errors are shown with their line, and input can be read as in Node', async ({ app }) => {
  const outcome = await open(app, 'snakes');
  await run(app, 'console.error("note");\n\nnull.length;');
  await expect(outcome).toContainText(/crashed.*note\s+TypeError.*at line 3/s);
  await run(app, 'let one = 1;\nlet two = (;');
  await expect(outcome).toContainText(/SyntaxError.*near line 2/s);
  for (const [mark, code] of [
    'require("readline").createInterface({ input: process.stdin }).on("line", (line) => console.log(MARK, line))',
    'let all = ""; process.stdin.on("data", (text) => { all += text }).on("end", () => console.log(MARK, all))',
    '(async () => { for await (const line of require("readline").createInterface()) console.log(MARK, line) })()',
    'import fs from "node:fs"; if (require.main === module) setTimeout(() => console.log(MARK, fs.readFileSync(0)), 1)',
    'require("readline").createInterface().question("", (line) => console.log(MARK, line))',
    'console.log(MARK, readline()); process.exit()',
  ].entries()) {
    await run(app, code.replace('MARK', mark));
    await expect(outcome.locator('.pair pre').last()).toHaveText(`${mark} 0 0`);
  }
});

test('a program outlasts a reload, and going back to the starter can be undone', async ({ app, page }) => {
  await open(app, 'snakes');
  await run(app, 'console.log(12345)');
  await page.reload();
  await expect(page.locator('.cm-content')).toHaveText('console.log(12345)');
  await app.press('Back to the starter');
  await expect(page.locator('.cm-content')).toContainText('ladders');
  await page.reload();
  await app.press('Bring my program back');
  await expect(page.locator('.cm-content')).toHaveText('console.log(12345)');
  expect(page.url()).not.toContain('12345');
});

test('Enter after a short name starts a new line', async ({ app, page }) => {
  await open(app, 'ice');
  await page.locator('.cm-content').click();
  await app.keys('Control+a');
  await page.keyboard.type('x = i\ny', { delay: 250 });
  await expect(page.locator('.cm-line')).toHaveText(['x = i', 'y']);
});

test('without its Python folder, the page offers JavaScript and says how to add it', async ({ app, page }) => {
  await page.route('**/python/**', (route) => route.fulfill({ status: 404 }));
  await open(app, 'ice');
  await expect(page.getByRole('link', { name: 'How to add Python' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Python' })).toHaveCount(0);
});
