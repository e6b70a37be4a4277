// The board's two canvases, kept sharp for its size and the screen, and in the reader's theme.

import type { Surface } from '../generated/embed.js';
import type { Frames, Subject } from './frames.js';

const CALM = '(prefers-reduced-motion: reduce)';
/** Canvases take megabytes each, so past this many embeds only those near the screen have them. */
const MOST_PAINTED = 8;
const painted = new Set<Canvases>();

/** Whether the reader asks for less motion. */
export function isCalm(): boolean {
  return matchMedia(CALM).matches;
}

function isOnPaper(): boolean {
  return matchMedia('print').matches;
}

function context(canvas: HTMLCanvasElement | undefined): CanvasRenderingContext2D {
  return canvas?.getContext('2d') as CanvasRenderingContext2D;
}

/** Chromium prints a fresh canvas by replaying its calls, which wipes the one below. A written pixel stops that. */
function flatten(canvas: HTMLCanvasElement): void {
  context(canvas).putImageData(context(canvas).getImageData(0, 0, 1, 1), 0, 0);
}

export class Canvases {
  readonly #host: HTMLElement;
  readonly #board: HTMLElement;
  readonly #frames: Frames;
  readonly #subject: Subject;
  #observers: { disconnect(): void }[] = [];
  /** Ends the listening for the changes that need another fit. */
  #changes: AbortController | undefined;
  #near = false;
  #fitted = '';

  constructor(host: HTMLElement, board: HTMLElement, frames: Frames, subject: Subject) {
    [this.#host, this.#board, this.#frames, this.#subject] = [host, board, frames, subject];
  }

  get surface(): Surface {
    const [still, moving] = this.#layers();
    const scratch = context(document.createElement('canvas'));
    return { still: context(still), moving: context(moving), scratch, style: getComputedStyle(this.#host) };
  }

  start(): void {
    // A new size may change the figure's height, which an observer may do only in the next frame.
    const resizing = new ResizeObserver(() => requestAnimationFrame(() => this.#resized()));
    const showing = new IntersectionObserver((entries) => {
      this.#frames.visible = entries.at(-1)?.isIntersecting ?? false;
    });
    const nearing = new IntersectionObserver(
      (entries) => {
        this.#near = entries.at(-1)?.isIntersecting ?? false;
        if (this.#near ? !painted.has(this) : painted.has(this) && painted.size > MOST_PAINTED) this.fit();
      },
      { rootMargin: '100%' },
    );
    resizing.observe(this.#board);
    resizing.observe(this.#host);
    showing.observe(this.#host);
    nearing.observe(this.#host);
    this.#observers = [resizing, showing, nearing];
  }

  stop(): void {
    for (const observer of this.#observers.splice(0)) observer.disconnect();
    for (const layer of this.#layers()) layer.width = 0;
    this.#changes?.abort();
    painted.delete(this);
  }

  /** Matches the canvases to the board's size, the screen and the theme, and paints. */
  fit(printing = false): void {
    // Paper changes the theme, the resolution and the sizes. A figure is printed as it stood just before that.
    if (!this.#observers.length || isOnPaper()) return;
    this.#changes?.abort();
    this.#changes = new AbortController();
    const { signal } = this.#changes;
    const matches = (query: string) => {
      const media = matchMedia(query);
      media.addEventListener('change', () => this.fit(), { signal });
      return media.matches;
    };
    const [width, height] = this.#size();
    this.#fitted = `${[width, height]}`;
    const theme = this.#host.getAttribute('theme');
    const dark = theme === 'dark' || (theme !== 'light' && matches('(prefers-color-scheme: dark)'));
    const calm = matches(CALM);
    matches(`(resolution: ${devicePixelRatio}dppx)`);
    addEventListener('beforeprint', () => painted.has(this) || this.fit(true), { signal });
    // A browser may take a canvas away from a tab in the background.
    for (const layer of this.#layers()) layer.addEventListener('contextrestored', () => this.fit(), { signal });
    painted.delete(this);
    if (printing || this.#near || painted.size < MOST_PAINTED) painted.add(this);
    // iOS refuses a larger canvas.
    const ratio = painted.has(this) ? Math.min(devicePixelRatio, 4096 / Math.max(width, height)) : 0;
    for (const layer of this.#layers()) {
      [layer.width, layer.height] = [Math.round(width * ratio), Math.round(height * ratio)];
    }
    if (width) this.#subject.ask((stage) => stage.fit(width, height, ratio, dark, calm));
    this.#frames.paint();
    if (printing && width && height) this.#layers().forEach(flatten);
    // The size decides whether there are buttons to zoom with.
    this.#subject.refresh();
    if (this.#fitted !== `${this.#size()}`) requestAnimationFrame(() => this.#resized());
  }

  #resized(): void {
    if (isOnPaper()) return;
    this.#subject.refresh();
    if (this.#fitted !== `${this.#size()}`) this.fit();
  }

  #layers(): HTMLCanvasElement[] {
    return [...this.#board.querySelectorAll('canvas')];
  }

  #size(): [number, number] {
    return [this.#board.clientWidth, this.#board.clientHeight];
  }
}
