// Makes a large board's code in a worker, once the user pauses, so that the page is not held up.

/** Milliseconds without an edit before it starts, and before it gives up on the worker. */
const IDLE = 1000;
const PATIENCE = 10_000;

/** Calls `done` with the code, or with nothing if the worker fails. It returns the function that calls it all off. */
export function encodeSoon(text: () => string, done: (code: string | undefined) => void, idle = IDLE): () => void {
  let worker: Worker | undefined;
  let timer = setTimeout(() => {
    timer = setTimeout(() => done(undefined), PATIENCE);
    worker = new Worker(new URL('./encoder.ts', import.meta.url), { type: 'module' });
    worker.onmessage = worker.onerror = (event: Event) => done((event as MessageEvent<string | undefined>).data);
    worker.postMessage(text());
  }, idle);
  return () => {
    clearTimeout(timer);
    worker?.terminate();
  };
}
