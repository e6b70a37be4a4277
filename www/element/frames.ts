// Keeps the canvases sharp and the frames coming, for as long as something moves on screen.

import type { Stage } from '../generated/whole.js';
import type { View } from './view.js';

export interface Subject {
  /** Calls the stage, if there is one. */
  call<T>(action: (stage: Stage) => T): T | undefined;
  /** Brings the interface up to date. */
  refresh(): void;
}

const CALM = '(prefers-reduced-motion: reduce)';
/** Milliseconds of a frame that go to solving. */
const BUDGET = 6;

/** Canvases take megabytes each, so past this many embeds only those near the screen have them. */
const MOST_PAINTED = 8;
const painted = new Set<Frames>();

export class Frames {
  readonly #host: HTMLElement;
  readonly #view: View;
  readonly #subject: Subject;
  readonly #resizing = new ResizeObserver(() => this.#fitted === this.#size().join() || this.fit());
  readonly #showing = new IntersectionObserver((entries) => {
    this.#visible = entries.at(-1)?.isIntersecting ?? false;
    if (this.#visible && this.#busy) this.request();
  });
  readonly #nearing = new IntersectionObserver(
    (entries) => {
      this.#near = entries.at(-1)?.isIntersecting ?? false;
      if (this.#near ? !painted.has(this) : painted.has(this) && painted.size > MOST_PAINTED) this.fit();
    },
    { rootMargin: '100%' },
  );
  #near = false;
  #fitted = '';
  #media: AbortController | undefined;
  #visible = false;
  #busy = false;
  #stale = false;
  #request = 0;
  #last = 0;
  #step = 0;

  constructor(host: HTMLElement, view: View, subject: Subject) {
    [this.#host, this.#view, this.#subject] = [host, view, subject];
  }

  /** Whether the reader asks for less motion. */
  get calm(): boolean {
    return matchMedia(CALM).matches;
  }

  start(): void {
    this.#resizing.observe(this.#view.board);
    this.#showing.observe(this.#host);
    this.#nearing.observe(this.#host);
    // Embeds that open together are then measured together, in one layout.
    queueMicrotask(() => this.#host.isConnected && this.fit());
  }

  stop(): void {
    this.#resizing.disconnect();
    this.#showing.disconnect();
    this.#nearing.disconnect();
    painted.delete(this);
    this.#media?.abort();
    this.#view.still.width = this.#view.moving.width = 0;
  }

  /** Matches the canvases to the board's size, the screen and the theme, and paints. */
  fit(printing = false): void {
    this.#media?.abort();
    this.#media = new AbortController();
    const matches = (query: string) => {
      const media = matchMedia(query);
      media.addEventListener('change', () => this.fit(), { signal: this.#media?.signal });
      return media.matches;
    };
    const [{ still, moving }, [width, height]] = [this.#view, this.#size()];
    this.#fitted = [width, height].join();
    const theme = this.#host.getAttribute('theme');
    const dark = theme === 'dark' || (theme !== 'light' && matches('(prefers-color-scheme: dark)'));
    const calm = matches(CALM);
    matches(`(resolution: ${devicePixelRatio}dppx)`);
    addEventListener('beforeprint', () => painted.has(this) || this.fit(true), { signal: this.#media.signal });
    painted.delete(this);
    if (printing || this.#near || painted.size < MOST_PAINTED) painted.add(this);
    // iOS refuses a larger canvas.
    const ratio = painted.has(this) ? Math.min(devicePixelRatio, 4096 / Math.max(width, height)) : 0;
    for (const canvas of [still, moving]) {
      [canvas.width, canvas.height] = [Math.round(width * ratio), Math.round(height * ratio)];
    }
    if (width) this.#subject.call((stage) => stage.fit(width, height, ratio, dark, calm));
    this.#stale = true;
    this.#paint(0);
  }

  /** Asks for a frame. With `stale`, the interface is refreshed too. */
  request(stale = false): void {
    this.#stale ||= stale;
    this.#request ||= requestAnimationFrame((now) => {
      // After a pause, in a hidden tab say, time goes on from where it stopped.
      const seconds = this.#last ? Math.min((now - this.#last) / 1000, 0.1) : 0;
      [this.#request, this.#last] = [0, now];
      this.#paint(seconds, true);
    });
  }

  #size(): [number, number] {
    return [this.#view.board.clientWidth, this.#view.board.clientHeight];
  }

  #paint(seconds: number, hurried = false): void {
    const deadline = performance.now() + BUDGET;
    const [solving, moving, step] = this.#subject.call((stage) => {
      let solving = !stage.advance();
      // The frame that ends the work must show its answer.
      this.#stale ||= solving;
      while (solving && performance.now() < deadline) solving = !stage.advance();
      return [solving, stage.frame(seconds), stage.step()] as const;
    }) ?? [false, false, 0];
    const changed = this.#stale || step !== this.#step || this.#busy !== moving;
    [this.#stale, this.#step, this.#busy] = [solving, step, moving];
    if (solving || (moving && this.#visible)) this.request();
    else this.#last = 0;
    // Words and lists take as long to lay out as an edit to paint, so they follow in the next frame.
    if (changed && hurried && !this.#last) setTimeout(this.#subject.refresh);
    else if (changed) this.#subject.refresh();
  }
}
