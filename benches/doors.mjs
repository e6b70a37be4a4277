// Each feature through each door that offers it, on a usual input and on one ten times larger.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { serve } from '../tests/server.mjs';
import { api } from '../tests/support.mjs';
import { findChromium } from '../tools/browsers.mjs';
import { run, targetFolder } from '../tools/run.mjs';
import { course, FLOORS, ladder, room, SEED, solvable } from './boards.mjs';
import { duration, median, race, row, table } from './timing.mjs';

const rooms = (count) => Array.from({ length: count }, () => solvable(() => room(10, FLOORS.mixed))).join('---\n');
const INPUTS = {
  ice: (times) => solvable(() => room(Math.round(12 * Math.sqrt(times)), FLOORS.mixed)),
  legs: (times) => ladder(Math.round(8 * Math.sqrt(times)), Math.round(12 * Math.sqrt(times))),
  snakes: (times) => solvable(() => course(100 * times, 20)),
  set: (times) => rooms(10 * times),
  order: (times) => ({ kind: 'ice', moves: 10, boards: times }),
  names: (times) => Array.from({ length: 10 * times }, (_, number) => `Person ${number}`),
};

/** Runs in the page: the time from an action until the frame in which `isDone` first holds. */
function addTimer() {
  window.puzzle = () => document.querySelector('path-puzzle');
  window.press = (name) =>
    [...document.querySelectorAll('button, summary')].find((it) => it.textContent === name).click();
  window.time = async (action, isDone = () => true) => {
    const start = performance.now();
    await action();
    while (!isDone()) await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  };
}

const inElement = (mode) => [
  'element',
  (text, mode) => {
    const element = Object.assign(document.createElement('path-puzzle'), { text, mode });
    return time(
      () => document.body.appendChild(element).ready,
      () => element.stepCount > 0,
    );
  },
  mode,
];
const paste = [
  'index.html',
  (text) =>
    time(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }),
];
const afterOpening = (button, selector) => [
  'index.html',
  (text, [button, selector]) => {
    puzzle().text = text;
    return time(
      () => press(button),
      () => document.querySelector(selector),
    );
  },
  [button, selector],
];
const searching = [
  'index.html',
  (text) => {
    puzzle().text = text;
    return time(
      () => press('Search'),
      () => puzzle().stepCount > 0,
    );
  },
];

/** Each with its inputs, and how the API, the element, a page and the command line do it. */
const FEATURES = [
  ['Solve', 'ice legs snakes', (text) => api.solve(text), inElement('watch'), paste, ['solve']],
  ['Search', 'ice snakes', (text) => api.trace(text), inElement('search'), searching, ['trace']],
  ['Check', 'ice snakes', (text) => api.check(text, 3), null, null, ['check', '3']],
  [
    'Analyse',
    'ice legs snakes',
    (text) => api.analyze(text),
    null,
    afterOpening('Analysis', '#analysis dd'),
    ['analyze'],
  ],
  ['Picture', 'ice legs snakes', (text) => api.toSvg(text, { route: true }), null, null, ['svg', '--route']],
  ['Link', 'ice legs snakes', (text) => api.encode(text), null, afterOpening('Share', '[name=link]'), ['link']],
  ['Open a set', 'set', (text) => api.boards(text), null, paste, ['solve']],
  [
    'Generate',
    'order',
    (order) => api.generate({ ...order, seed: SEED }),
    null,
    null,
    ({ boards }) => ['generate', 'ice', '--moves=10', `--boards=${boards}`],
  ],
  [
    'Draw lots',
    'names',
    (top) => api.generate({ kind: 'legs', top }),
    null,
    [
      'draw.html',
      async (names) => {
        const field = Object.assign(document.querySelector('#names'), { value: names.join('\n') });
        field.dispatchEvent(new Event('input'));
        press('One winner');
        return time(
          () => press('Draw now'),
          () => puzzle()?.text,
        );
      },
    ],
    (names) => ['generate', 'legs', `--top=${names}`],
  ],
];

const timed = (work) => duration(race({ work: () => void work() }, 300).work);

export async function doors() {
  run('cargo', ['build', '--release', '--locked', '--quiet']);
  const release = join(targetFolder(), 'release', 'pathplay');
  const [site, browser] = [await serve('dist'), await chromium.launch({ executablePath: await findChromium() })];
  const article = site.add(`<script type="module" src="${site.home}element.js"></script><path-puzzle>AB</path-puzzle>`);

  async function inBrowser([address, work, extra], input) {
    const laps = [];
    for (let lap = 0; lap < 3; lap++) {
      const page = await browser.newPage();
      await page.addInitScript(addTimer);
      await page.goto(address === 'element' ? article : site.home + address);
      await page.locator('body.ready, .headline:not(:empty)').first().waitFor();
      laps.push(await page.evaluate(`(${work})(...${JSON.stringify([input, extra])})`));
      await page.close();
    }
    return duration(median(laps));
  }

  table('Each door: a usual input, and ten times that', 'Feature', 'API', 'Element', 'Page', 'Command line');
  for (const [name, inputs, call, element, page, command] of FEATURES) {
    for (const kind of inputs.split(' ')) {
      const cells = [[], [], [], []];
      for (const input of [1, 10].map(INPUTS[kind])) {
        const [args, text] = Array.isArray(command) ? [command, input] : [command(input), ''];
        cells[0].push(timed(() => call(input)));
        if (element) cells[1].push(await inBrowser(element, input));
        if (page) cells[2].push(await inBrowser(page, input));
        cells[3].push(timed(() => execFileSync(release, args, { input: text, stdio: 'pipe', maxBuffer: 1 << 28 })));
      }
      row(`${name}, ${kind}`, ...cells.map((pair) => pair.join(', ')));
    }
  }

  table('A large board, from text to answer', 'Board', 'API', 'Element');
  for (const [name, text] of [
    ['Ice, 2048²', solvable(() => room(2048, FLOORS.mixed))],
    ['Legs, 200 × 1000', ladder(200, 1000)],
    ['Snakes, 1,000,000', solvable(() => course(1_000_000, 1))],
  ]) {
    const page = await browser.newPage();
    await page.goto(article);
    const laps = await page.evaluate(
      async ([address, text]) => {
        const [{ solve }, element] = [await (await import(address)).load(), document.querySelector('path-puzzle')];
        await element.ready;
        const lap = (work) =>
          Array.from({ length: 9 }, () => {
            const start = performance.now();
            work();
            return performance.now() - start;
          });
        return [lap(() => solve(text)), lap(() => Object.assign(element, { text }).result)];
      },
      [`${site.home}pathplay.js`, text],
    );
    row(name, ...laps.map((times) => duration(median(times))));
    await page.close();
  }

  table('The judge, on a right program', 'Exercise', 'API', 'Command line');
  for (const kind of ['ice', 'legs', 'snakes']) {
    const start = performance.now();
    await api.judge((await import(`../tests/programs/${kind}.mjs`)).right, { kind, seed: SEED });
    const middle = performance.now();
    execFileSync(release, ['judge', kind, '--', release, 'solve', '--kind', kind], { stdio: 'pipe' });
    row(kind, duration(middle - start), duration(performance.now() - middle));
  }
  await browser.close();
  site.close();
}
