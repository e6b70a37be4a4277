// Makes a large board's code or picture in a worker, so that the page is not held up.

import type { SvgOptions } from '../generated/full.js';

/** Milliseconds without an edit before a board is saved, and before a worker is given up on. */
export const IDLE = 1000;
const PATIENCE = 20_000;

interface Order {
  text: () => string;
  /** Without it, the code is made. */
  picture?: SvgOptions;
  delay?: number;
}

/** Calls `done` with what was ordered, or with nothing if the worker fails. It returns the function that calls it off. */
export function inWorker({ text, picture, delay }: Order, done: (made: string | undefined) => void): () => void {
  let worker: Worker | undefined;
  const stop = () => {
    clearTimeout(timer);
    worker?.terminate();
  };
  const finish = (event?: Event) => {
    stop();
    done((event as MessageEvent<string | undefined> | undefined)?.data);
  };
  let timer = window.setTimeout(() => {
    timer = window.setTimeout(finish, PATIENCE);
    worker = new Worker(new URL('./encoder.ts', import.meta.url), { type: 'module' });
    worker.onmessage = worker.onerror = finish;
    worker.postMessage({ text: text(), picture });
  }, delay);
  return stop;
}
