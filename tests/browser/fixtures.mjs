// The playground, driven as a person would.

import { setTimeout } from 'node:timers/promises';
import { test as base, expect } from '@playwright/test';
import { mapper } from '../geometry.mjs';
import { serve } from '../server.mjs';
import { api } from '../support.mjs';

export { expect };
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

export class Playground {
  constructor(page, home) {
    Object.assign(this, { page, home, element: page.locator('path-puzzle').first() });
    for (const name of ['headline', 'lines', 'counter', 'remark']) this[name] = this.element.locator(`.${name}`);
    this.board = this.element.locator('[part=board]');
  }

  /** Opens a board by its link, or makes a bare visit. */
  async open(text, query = '') {
    await this.page.goto('about:blank');
    await this.page.goto(`${this.home}${query}${text ? `#${api.encode(text)}` : ''}`);
    await this.page.locator('body.ready').waitFor();
    return this;
  }

  get(property) {
    return this.element.evaluate((element, name) => element[name], property);
  }

  shows(text) {
    return expect.poll(() => this.get('text')).toBe(api.decode(api.encode(text)));
  }

  /** What is drawn over the board, as a picture to compare. */
  scene() {
    return this.board
      .locator('canvas')
      .last()
      .evaluate((canvas) => canvas.toDataURL());
  }

  press(name, within = this.page) {
    return within.getByRole('button', { name, exact: true }).first().click();
  }

  choose(name) {
    return this.press(name, this.page.locator('.segments'));
  }

  async panel(name) {
    const panel = this.page.locator(`#${name}`);
    if ((await panel.getAttribute('open')) === null) await panel.locator('summary').click();
    return panel;
  }

  async keys(keys) {
    for (const key of keys.split(' ')) await this.page.keyboard.press(key);
  }

  /** Pixels for places in board units. */
  async pixels(...places) {
    const toPixel = mapper(await this.get('text'), await this.board.boundingBox());
    return places.map((place) => toPixel(...place));
  }

  /** Clicks one place, or drags through several with one event each. */
  async drag(...places) {
    const [first, ...rest] = await this.pixels(...places);
    await this.page.mouse.move(...first);
    await this.page.mouse.down();
    for (const pixel of rest) await this.page.mouse.move(...pixel);
    await this.page.mouse.up();
  }

  /** Each moment is a list of fingers, in pixels. */
  async touch(...moments) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [position, fingers] of [...moments, []].entries()) {
      const before = moments[position - 1]?.length ?? 0;
      const type = fingers.length > before ? 'touchStart' : fingers.length ? 'touchMove' : 'touchEnd';
      await session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
      });
    }
    await session.detach();
  }

  swipe([x, y], [right, down]) {
    return this.touch(...[0, 0.25, 0.5, 0.75, 1].map((share) => [[x + right * share, y + down * share]]));
  }

  drafts() {
    return this.page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith('pathplay:draft:'))
        .map(([, draft]) => JSON.parse(draft).code)
        .sort(),
    );
  }
}

export const tag = (text, attributes = '') => `<path-puzzle ${attributes}><pre>${text}</pre></path-puzzle>`;

/** Opens a page of embeds, and waits for them all. */
export async function visit(page, address) {
  await page.goto(address);
  await page.evaluate(async () => {
    await customElements.whenDefined('path-puzzle');
    await Promise.all([...document.querySelectorAll('path-puzzle')].map((element) => element.ready));
  });
}

export const cell = (row, column) => [column + 0.5, row + 0.5];

/** A new screen of a draw ignores presses at first, as the second half of a double tap. */
export const outlastDoubleTap = () => setTimeout(600);

/** Runs in the page. */
export function refuseClipboard() {
  const writeText = () => Promise.reject(new DOMException('Denied', 'NotAllowedError'));
  Object.defineProperty(navigator, 'clipboard', { value: { writeText } });
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serve('dist');
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  app: async ({ page, site }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    await use(new Playground(page, site.home));
    expect(errors).toEqual([]);
  },
});
