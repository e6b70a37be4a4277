// The page and the element in Chromium, with real input.

import { chromium } from '@playwright/test';
import { mapper } from '../tests/geometry.mjs';
import { serve } from '../tests/server.mjs';
import { api, ROOM } from '../tests/support.mjs';
import { findChromium } from '../tools/browsers.mjs';
import { course, FLOORS, ladder, room, solvable } from './boards.mjs';
import { duration, median, row, table } from './timing.mjs';

/** Runs in the page: keeps its wasm memory at hand, and records frames and long tasks. */
function instrument() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    window.core = await instantiate(...args);
    return window.core;
  };
  window.longest = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) window.longest = Math.max(window.longest, entry.duration);
  }).observe({ type: 'longtask' });
  // The busy time of a task and of the frame after it, which ends before a message posted within it arrives.
  window.busy = {};
  const beginTask = (name) => {
    const start = performance.now();
    requestAnimationFrame(() => {
      const [{ port1, port2 }, began] = [new MessageChannel(), performance.now()];
      port1.onmessage = () => {
        busy[name] += performance.now() - began;
      };
      port2.postMessage(0);
    });
    return () => {
      busy[name] = performance.now() - start;
    };
  };
  window.timeEdits = () => {
    addEventListener('puzzle-change', () => {
      busy.edited = true;
    });
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'keydown']) {
      let end;
      const begin = (event) => {
        end = beginTask(type);
        // A key that the puzzle takes never bubbles back here.
        event.stopPropagation = () => {
          event.cancelBubble = true;
          end();
        };
      };
      addEventListener(type, begin, true);
      addEventListener(type, () => end());
    }
  };
  window.countFrames = () => {
    const times = [];
    [window.times, window.longest] = [times, 0];
    const frame = (now) => times.push(now) && window.times === times && requestAnimationFrame(frame);
    requestAnimationFrame(frame);
  };
}

async function open(context, address, text) {
  const page = await context.newPage();
  await page.addInitScript(instrument);
  await page.goto(address);
  if (text) await page.locator('body.ready').waitFor();
  const session = await context.newCDPSession(page);
  await session.send('Performance.enable');
  const metric = async (name) =>
    (await session.send('Performance.getMetrics')).metrics.find((it) => it.name === name).value;
  const box = text && (await page.locator('[part=board]').boundingBox());
  const memory = async () => {
    await session.send('HeapProfiler.collectGarbage');
    return [
      await page.evaluate('core.instance.exports.memory.buffer.byteLength'),
      await metric('JSHeapUsedSize'),
      await metric('Nodes'),
    ];
  };
  return { page, session, metric, memory, toPixel: text && mapper(text, box) };
}

/** The least that any editor could do: fill a square of a canvas, and change a number. */
const BARE = `<body class="ready"><p>0</p><canvas part="board" tabindex="0" width="900" height="560"></canvas><script>
  const [count, canvas] = document.body.children;
  canvas.onpointerdown = canvas.onpointermove = canvas.onkeydown = ({ offsetX = 0, offsetY = 0 }) => {
    canvas.getContext('2d').fillRect(offsetX, offsetY, 20, 20);
    count.textContent++;
  };</script>`;

async function edits(visit, bare) {
  const columns = ['Press', 'Release', 'Key', 'Undo', 'Drag'];
  table('One edit, with the CPU slowed 4×', 'Board', ...columns);
  for (const [name, text, side, address] of [
    ['A bare canvas, for scale', ROOM, 3, bare],
    ['Ice, 12²', solvable(() => room(12, FLOORS.mixed)), 12],
    ['Ice, 40²', solvable(() => room(40, FLOORS.mixed)), 40],
    ['Ice, 100²', solvable(() => room(100, FLOORS.mixed)), 100],
    ['Legs, 8 × 12', ladder(8, 12), 6],
    ['Legs, 100 × 100', ladder(100, 100), 60],
    ['Snakes, 100', course(100, 16), 10],
    ['Snakes, 10,000', course(10_000, 2), 100],
  ]) {
    const { page, session, toPixel } = await visit(text, address);
    await page.evaluate('timeEdits()');
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const time = async (type, input) => {
      await page.evaluate('busy = {}');
      await page.waitForTimeout(100);
      await input();
      await page.waitForTimeout(100);
      return page.evaluate(`busy.${type}`);
    };
    // A refused rung, or a wall on a wall, is no edit. All that the bare canvas is given counts.
    const edited = async () => address || (await page.evaluate('busy.edited'));
    const [clicks, keys, jumps] = [[], [], name.startsWith('Snakes')];
    for (let edit = 1; edit < 24; edit++) {
      const at = (factor) =>
        toPixel(((edit * factor) % 1) * (side - 2) + 1, ((edit * factor * 3.7) % 1) * (side - 2) + 1);
      // A jump takes two clicks, of which the second is the edit.
      if (jumps) await page.mouse.click(...at(0.217));
      await page.mouse.move(...at(0.381));
      const press = await time('pointerdown', () => page.mouse.down());
      const release = await time('pointerup', () => page.mouse.up());
      if (await edited()) clicks.push([press, release]);
    }
    for (let edit = 1; edit < 24; edit++) {
      const walk = async (...ways) => {
        for (const way of ways) await page.keyboard.press(`Arrow${way}`);
      };
      await walk(edit % 6 < 3 ? 'Right' : 'Left', ...(edit % 3 ? [] : ['Down']));
      if (jumps) await page.keyboard.press('Space');
      if (jumps) await walk(...Array(3).fill(edit % 2 ? 'Down' : 'Up'));
      const lap = await time('keydown', () => page.keyboard.press('Space'));
      if (await edited()) keys.push([lap]);
    }
    await page.keyboard.down('Control');
    for (const lap of keys) lap.push(await time('keydown', () => page.keyboard.press('z')));
    await page.keyboard.up('Control');
    const drags = [];
    const now = () => address || page.locator('path-puzzle').evaluate((element) => element.text);
    for (let move = 0; move < 24; move++) {
      const [stroke, along] = [Math.floor(move / 6), move % 6];
      const place = toPixel(((stroke * 0.27) % 1) * (side - 3) + 1 + (along % 2), along + 1);
      const before = await now();
      const lap = await time('pointermove', () => page.mouse.move(...place));
      if (along && (address || before !== (await now()))) drags.push([lap]);
      if (along === 0) await page.mouse.down();
      if (along === 5) await page.mouse.up();
    }
    const medians = (laps) => laps[0].map((_, part) => median(laps.map((lap) => lap[part])));
    const times = [clicks, keys, drags].flatMap(medians).map((time) => (time ? duration(time) : ''));
    row(name, ...times);
    await page.close();
  }
}

async function hugeRoom(visit) {
  table('A room of 2048²', 'Doing', 'Frames a second', 'Longest task');
  const { page, metric } = await visit(solvable(() => room(2048, FLOORS['mostly earth'])));
  const drag = async (button) => {
    await page.mouse.move(250, 250);
    await page.mouse.down({ button });
    await page.mouse.move(650, 600, { steps: 90 });
    await page.mouse.up({ button });
  };
  const zoom = async () => {
    for (let turn = 0; turn < 60; turn++) await page.mouse.wheel(0, -15);
  };
  const play = async () => {
    await page.locator('[name=toggle]').click();
    await page.waitForTimeout(2000);
    await page.locator('[name=toggle]').click();
  };
  await page.waitForTimeout(1500);
  const actions = {
    painting: () => drag('left'),
    'saving, a second later': () => page.waitForTimeout(1800),
    zooming: zoom,
    panning: () => drag('middle'),
    playing: play,
  };
  for (const [name, action] of Object.entries(actions)) {
    await page.evaluate('countFrames()');
    await action();
    const [times, longest] = await page.evaluate('[times.splice(0), longest]');
    row(
      name,
      Math.round((1000 * (times.length - 1)) / (times.at(-1) - times[0])),
      longest ? duration(longest) : 'under 50 ms',
    );
  }
  await page.evaluate('times = []');
  await page.waitForTimeout(500);
  const before = await metric('ScriptDuration');
  await page.waitForTimeout(2000);
  row('nothing, for 2 s', '', `${duration(((await metric('ScriptDuration')) - before) * 1000)} of script`);
  await page.close();
}

async function embeds(context, site, visit) {
  table('Embeds and memory', 'Work', 'Result');
  const article = (count) =>
    site.add(`<script type="module" src="${site.home}element.js"></script>${`<path-puzzle>${ROOM}</path-puzzle>`.repeat(count)}
    <script type="module">await Promise.all([...document.querySelectorAll('path-puzzle')].map((it) => it.ready)); window.painted = performance.now();</script>`);
  for (const count of [1, 50]) {
    const laps = [];
    for (let lap = 0; lap < 5; lap++) {
      const { page } = await open(context, article(count));
      laps.push(await (await page.waitForFunction('window.painted')).jsonValue());
      await page.close();
    }
    row(`From navigation until ${count} ready`, duration(median(laps)));
  }
  const growth = async (name, { page, memory }, work) => {
    await work();
    const before = await memory();
    await work();
    const [wasm, heap, nodes] = (await memory()).map((amount, part) => amount - before[part]);
    row(
      `Growth over a second thousand ${name}`,
      `${wasm / 1024} KB of wasm, ${Math.round(heap / 1024)} KB of heap, ${nodes} nodes`,
    );
    await page.close();
  };
  const host = await open(context, article(1));
  await growth('embeds added and removed', host, () =>
    host.page.evaluate(async (text) => {
      for (let round = 0; round < 1000; round++) {
        const element = document.body.appendChild(Object.assign(document.createElement('path-puzzle'), { text }));
        await element.ready;
        element.remove();
      }
      await new Promise((resolve) => setTimeout(resolve, 500));
    }, ROOM),
  );
  const editor = await visit(ROOM);
  await editor.page.locator('[part=board]').focus();
  await growth('edits', editor, async () => {
    for (let edit = 0; edit < 1000; edit++) await editor.page.keyboard.press(edit % 2 ? 'Delete' : 'Space');
  });
}

export async function browser() {
  const [site, program] = [await serve('dist'), await chromium.launch({ executablePath: await findChromium() })];
  const context = await program.newContext({ viewport: { width: 1280, height: 800 } });
  const visit = (text, address = `${site.home}#${api.encode(text)}`) => open(context, address, text);
  await edits(visit, site.add(BARE));
  await hugeRoom(visit);
  await embeds(context, site, visit);
  await program.close();
  site.close();
}
