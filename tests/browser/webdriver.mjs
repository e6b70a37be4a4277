// WebKit and a stock Firefox, which Playwright cannot drive, driven through WebDriver as a person would.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test as base, expect } from '@playwright/test';
import { Key, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { mapper } from '../geometry.mjs';
import { serve } from '../server.mjs';

const { FIREFOX, GECKODRIVER, WEBKITDRIVER } = process.env;

/** A screen in memory, since WebKitGTK has no headless mode. */
async function virtualScreen(cleanup) {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  cleanup.defer(() => server.kill());
  const [number] = await once(server.stdout, 'data');
  return { DISPLAY: `:${Number(number)}`, GDK_BACKEND: 'x11' };
}

export const ENGINES = {
  WebKit: { program: WEBKITDRIVER, screen: virtualScreen, capabilities: {} },
  Firefox: {
    program: FIREFOX && GECKODRIVER,
    capabilities: { 'moz:firefoxOptions': { binary: FIREFOX, args: ['-headless'] } },
  },
};

async function launch({ program, screen, capabilities }, cleanup) {
  const env = { ...process.env, LANGUAGE: 'en', ...(await screen?.(cleanup)) };
  const port = await findFreePort();
  const service = new DriverService(program, { hostname: '127.0.0.1', port, args: [`--port=${port}`], env });
  cleanup.defer(() => service.kill());
  const driver = WebDriver.createSession(new Executor(new HttpClient(await service.start())), capabilities);
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  cleanup.defer(() => driver.quit());
  return driver;
}

/** Runs in the page. What follows ` >> ` in the selector is looked for in shadow roots. */
function visibleElements(selector) {
  const [outer, inner] = selector.split(' >> ');
  const found = [...document.querySelectorAll(outer)];
  return (inner ? found.flatMap((host) => [...(host.shadowRoot?.querySelectorAll(inner) ?? [])]) : found).filter(
    (element) => element.checkVisibility(),
  );
}

class Visitor {
  constructor(driver, home) {
    Object.assign(this, { driver, home });
  }

  /** Gives what `action` makes, in the page, of the visible elements that match. */
  #read(selector, action, ...args) {
    const script = `return (${action})((${visibleElements})(arguments[0]), ...[...arguments].slice(1))`;
    return this.driver.executeScript(script, selector, ...args);
  }

  async open(address) {
    await this.driver.get('about:blank');
    await this.driver.get(this.home + address);
  }

  reload() {
    return this.driver.navigate().refresh();
  }

  /** An expectation, which waits, of the texts of the elements that match, a line each. */
  sees(selector, options) {
    const texts = (elements) => elements.map((element) => element.textContent.trim()).join('\n');
    return expect.poll(() => this.#read(selector, texts), { message: selector, intervals: [50], ...options });
  }

  /** Scrolls to the first element that matches and is so named, and gives its box once that is at rest. */
  async #box(selector, name = null) {
    const measure = (elements, name) => {
      const element = elements.find((it) => !name || name === (it.ariaLabel ?? it.textContent.trim()));
      element?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      return element?.getBoundingClientRect().toJSON();
    };
    let box;
    const isAtRest = async () => {
      const before = JSON.stringify(box);
      box = await this.#read(selector, measure, name);
      return Boolean(box) && JSON.stringify(box) === before;
    };
    await expect.poll(isAtRest, { message: `${selector} ${name ?? ''}`, intervals: [50] }).toBe(true);
    return box;
  }

  #stroke(...pixels) {
    const [first, ...rest] = pixels.map(([x, y]) => ({ x: Math.round(x), y: Math.round(y), duration: 0 }));
    const actions = this.driver.actions({ async: true }).move(first).press();
    for (const pixel of rest) actions.move(pixel);
    return actions.release().perform();
  }

  async click(selector, name) {
    const { x, y, width, height } = await this.#box(selector, name);
    await this.#stroke([x + width / 2, y + height / 2]);
  }

  press(name) {
    return this.click('button', name);
  }

  /** Drags through places, in board units, on the page's first board. */
  async drag(...places) {
    const box = await this.#box('path-puzzle >> [part=board]');
    const toPixel = mapper(await this.#read('path-puzzle', ([{ text }]) => text), box);
    await this.#stroke(...places.map((place) => toPixel(...place)));
  }

  type(...keys) {
    const typed = keys.join('').replaceAll('\n', Key.RETURN);
    return this.driver.actions({ async: true }).sendKeys(typed).perform();
  }

  /** Presses a key with Ctrl. */
  command(key) {
    return this.driver.actions({ async: true }).keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();
  }
}

export const test = base.extend({
  engine: ['WebKit', { scope: 'worker', option: true }],
  driver: [
    async ({ engine }, use) => {
      await using cleanup = new AsyncDisposableStack();
      await use(await launch(ENGINES[engine], cleanup));
    },
    { scope: 'worker' },
  ],
  // The tests of an engine share one browser. Each has a site of its own, and so its own storage.
  visitor: async ({ driver }, use) => {
    const site = await serve('dist');
    await use(new Visitor(driver, site.home));
    await driver.get('about:blank');
    site.close();
  },
});
