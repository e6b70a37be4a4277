// A worker that runs the user's program. It is ended on a time-out, so an endless loop never freezes the page.

import { within } from '../api/judge.js';
import { Judge, type Run } from '../generated/full.js';

export const LANGUAGES = ['javascript', 'python'] as const;
export type Language = (typeof LANGUAGES)[number];

/** What a worker is sent: first what it needs to start, and then one job after another. */
export interface Start {
  folder: string;
  bytes: number;
}
export interface Job {
  code: string;
  input: string;
  /** The output may be this long. */
  most: number;
}
/** A `note` goes ahead of its run, which may never end. With `isSpent`, the worker can run nothing more. */
export type Reply = { loaded: number } | { note: string } | { ready: boolean } | { run: Run; isSpent?: boolean };

const PYTHON = new URL('python/', location.href).href;

/** How much there is to load for Python: 0 if the site lacks it, and nothing if the site cannot be reached. */
export async function pythonBytes(): Promise<number | undefined> {
  const response = await fetch(`${PYTHON}size.txt`).catch(() => {});
  return response ? (response.ok && Number(await response.text())) || 0 : undefined;
}

const WORKERS: Record<Language, () => Worker> = {
  javascript: () => new Worker(new URL('./javascript.ts', import.meta.url), { type: 'module' }),
  python: () => new Worker(new URL('./python.ts', import.meta.url), { type: 'module' }),
};

export class Sandbox {
  readonly language: Language;
  readonly #loading: (share: number) => void;
  #worker: Worker | undefined;
  #notes = '';
  #ready: Promise<unknown> | undefined;
  #waiting: { resolve(reply: Reply): void; reject(error: Error): void } | undefined;

  constructor(language: Language, loading: (share: number) => void) {
    [this.language, this.#loading] = [language, loading];
  }

  /** Resolves once programs can run. After a failure, it tries again. */
  start(): Promise<unknown> {
    this.#ready ??= this.#load();
    return this.#ready;
  }

  async run(code: string, input: string, seconds: number): Promise<Run> {
    await this.start();
    this.#notes = '';
    const running = this.#reply().then((reply) => {
      if (!('run' in reply)) throw new Error('The worker did not answer its job.');
      if (reply.isSpent) this.end();
      return reply.run;
    });
    this.#worker?.postMessage({ code, input, most: Judge.mostOutput() } satisfies Job);
    const run = await within(seconds, running);
    if (run.ending !== 'late') return run;
    this.end();
    return { ...run, error: this.#notes };
  }

  /** Ends the worker. Whatever waits for it is refused with `reason`. */
  end(reason: Error = new DOMException('The worker was ended.', 'AbortError')): void {
    this.#worker?.terminate();
    this.#waiting?.reject(reason);
    [this.#worker, this.#ready, this.#waiting] = [undefined, undefined, undefined];
  }

  #reply(): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
  }

  #load(): Promise<Reply> {
    const worker = WORKERS[this.language]();
    const fail = () => this.end(new Error('The worker could not start.'));
    this.#worker = worker;
    worker.onerror = fail;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('loaded' in data) this.#loading(data.loaded);
      else if ('note' in data) this.#notes += data.note;
      else if ('ready' in data && !data.ready) fail();
      else this.#waiting?.resolve(data);
    };
    if (this.language === 'python') {
      this.#loading(0);
      pythonBytes().then((bytes) => worker.postMessage({ folder: PYTHON, bytes: bytes ?? 1 } satisfies Start));
    }
    return this.#reply();
  }
}
