// Each page's main flow, in WebKit and in Firefox.

import { Key } from 'selenium-webdriver';
import { api, COURSE, LADDER, ROOM } from '../support.mjs';
import { cell, outlastDoubleTap } from './fixtures.mjs';
import { ENGINES, test } from './webdriver.mjs';

const { ARROW_UP: UP, ARROW_DOWN: DOWN, ARROW_LEFT: LEFT, ARROW_RIGHT: RIGHT } = Key;
const STATUS = 'path-puzzle >> [part=status]';
const HEADLINE = 'path-puzzle >> .headline';

const PROGRAMS = {
  JavaScript: [
    'const [, top, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\\n"), bottom = rows.pop();',
    'for (let start = 0; start < top.length; start += 3)',
    'console.log(top[start] + bottom[rows.reduce((x, row) => row[x + 1] == "-" ? x + 3 : row[x - 1] == "-" ? x - 3 : x, start)]);',
  ],
  Python: [
    'from functools import reduce',
    '_, top, *rows, bottom = open(0).read().splitlines()',
    'step = lambda x, row: x + 3 * (row[x + 1:x + 2] == "-") - 3 * (row[x - 1:x] == "-")',
    'for x in range(0, len(top), 3): print(top[x] + bottom[reduce(step, rows, x)])',
  ],
};

test.skip(({ engine }) => !ENGINES[engine].program, 'its driver is missing');

test('the playground draws on each kind of board, undoes, and keeps its draft', async ({ visitor }) => {
  for (const [text, from, to, answer] of [
    [LADDER, [0, 0.2], [1.4, 0.2], '4 rungs'],
    [COURSE, cell(4, 1), cell(0, 5), '1 throw'],
    [ROOM, cell(3, 0), cell(3, 2), '4 cells'],
  ]) {
    await visitor.open(`#${api.encode(text)}`);
    await visitor.drag(from, to);
    await visitor.sees(STATUS).toContain(answer);
  }
  await visitor.command('z');
  await visitor.sees(HEADLINE).toBe('8 cells');
  await visitor.click('path-puzzle >> [data-action=redo]');
  await visitor.sees(HEADLINE).toBe('4 cells');
  await visitor.open('');
  await visitor.click('path-puzzle >> [name=toggle]');
  await visitor.sees('path-puzzle >> .counter').toContain('4 cells · 3 moves');
});

test('the playground generates, searches, plays, and shares through the clipboard', async ({ visitor }) => {
  await visitor.open(`?mode=search&step=999#${api.encode(COURSE)}`);
  await visitor.sees(HEADLINE).toContain('3 throws');
  await visitor.open(`?mode=play#${api.encode(ROOM)}`);
  await visitor.sees(HEADLINE).toBe('0 cells');
  await visitor.type(RIGHT, DOWN, LEFT, UP);
  await visitor.sees(STATUS).toContain('Perfect');
  await visitor.open(`#${api.encode(ROOM)}`);
  await visitor.press('Share');
  await visitor.click('#share .primary');
  await visitor.sees('#share').toContain('Copied');
  await visitor.type(Key.ESCAPE);
  await visitor.click('#generate summary');
  await visitor.press('Generate a room');
  await visitor.sees(HEADLINE).toContain('10 moves');
  await visitor.command('v');
  await visitor.sees(HEADLINE).toBe('8 cells');
});

test('a tutorial’s embeds are played and stepped through', async ({ visitor }) => {
  await visitor.open('tutorial.html');
  await visitor.sees('#game >> .headline').toBe('0 cells');
  await visitor.drag(cell(4, 4));
  await visitor.type(LEFT, UP, RIGHT);
  await visitor.sees('#game >> [part=status]').toMatch(/14 cells.*The best is 10 cells/s);
  await visitor.click('#bfs >> [name=last]');
  await visitor.sees('#bfs >> .headline').toBe('14 cells');
});

test('a set is played through, and its progress survives a reload', async ({ visitor }) => {
  await visitor.open('play.html');
  await visitor.press('Play today’s room');
  await visitor.sees(HEADLINE).toMatch(/^0 /);
  await visitor.open(`play.html#${api.encode(`set: Walk\n---\n${ROOM}---\ntitle: Two\nAIB`)}`);
  await visitor.sees(HEADLINE).toBe('0 cells');
  await visitor.type(RIGHT);
  await visitor.sees(HEADLINE).toBe('1 cell');
  await visitor.reload();
  await visitor.sees(HEADLINE).toBe('1 cell');
  await visitor.type(DOWN, LEFT, UP);
  await visitor.sees(STATUS).toContain('Perfect');
  await visitor.press('Next');
  await visitor.sees('h1').toContain('Two');
  await visitor.drag(cell(0, 2));
  await visitor.sees(STATUS).toContain('Perfect');
  await visitor.press('2 / 2');
  await visitor.sees('#list .numbers button').toBe('1★\n2★');
});

test('lots are drawn, from the names to the results', async ({ visitor }) => {
  await visitor.open('draw.html');
  await visitor.click('#names');
  await visitor.type('Red\nGreen\nBlue');
  for (const name of ['One winner', 'Pick lines first']) await visitor.press(name);
  await outlastDoubleTap();
  await visitor.press('Line 3');
  await visitor.sees('.ritual h2').toBe('Green, pick a line');
  await visitor.press('Lock and shuffle');
  await outlastDoubleTap();
  await visitor.click('path-puzzle >> button', 'Reveal next');
  await visitor.sees(STATUS).toContain('1 of 3 revealed.');
  await visitor.reload();
  await visitor.sees(HEADLINE).toContain('Green →');
  await outlastDoubleTap();
  await visitor.click('path-puzzle >> button', 'Reveal all');
  await visitor.sees('#outcome td').toBe('★ Winner\nNothing\nNothing');
  await visitor.sees('#outcome h2:focus').not.toBe('');
  await visitor.press('Copy');
  await visitor.sees('#outcome [role=status]').toContain('Copied');
});

for (const [language, lines] of Object.entries(PROGRAMS)) {
  test(`the judge fails the ${language} starter, and passes a right program`, async ({ visitor }) => {
    const patiently = { timeout: 60_000 };
    await visitor.open('judge.html?kind=legs');
    await visitor.press(language);
    await visitor.press('Run');
    await visitor.sees('#outcome h2', patiently).toBe('The answer is wrong.');
    await visitor.click('#outcome path-puzzle >> [part=board]');
    await visitor.click('.cm-line');
    await visitor.command('a');
    await visitor.type(lines.join('\n'));
    await visitor.command(Key.RETURN);
    await visitor.sees('#outcome', patiently).toContain('right on all 300 boards');
  });
}
