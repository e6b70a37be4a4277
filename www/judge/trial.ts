// One testing of a program after another, and how far the present one has got.

import { examine, type Runner } from '../api/judge.js';
import type { Judgement } from '../generated/full.js';
import { redraw } from '../shared/page.js';
import { type Language, Sandbox } from './sandbox.js';

export type State = { task: string; share?: number } | { trouble: string } | Judgement;

export class Trial {
  state: State | undefined;
  /** The same boards for the whole visit, so that a mended program meets the board on which it failed. */
  readonly #seed = crypto.getRandomValues(new Uint32Array(1))[0];
  #sandbox = new Sandbox('javascript', () => {});
  #code = '';
  #running: AbortController | undefined;

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** Whether the verdict on show is about another program than this. */
  isOutdatedBy(code: string): boolean {
    return this.state !== undefined && 'passed' in this.state && code !== this.#code;
  }

  /** Forgets the last outcome, and starts to load the language. */
  prepare(language: Language): void {
    this.stop();
    if (language !== this.#sandbox.language) {
      this.#sandbox.end();
      this.#sandbox = new Sandbox(language, (share) => this.#show({ task: 'loading', share }));
    }
    const sandbox = this.#sandbox;
    const settle = (state?: State) => {
      if (sandbox === this.#sandbox && !this.isRunning) this.#show(state);
    };
    sandbox.start().then(
      () => settle(),
      (error) => error.name === 'AbortError' || settle({ trouble: 'judge.notLoaded' }),
    );
  }

  async run(code: string, options: { kind: string; unsolvable: boolean }): Promise<void> {
    if (this.isRunning) return;
    [this.#running, this.#code] = [new AbortController(), code];
    const [{ signal }, sandbox] = [this.#running, this.#sandbox];
    const run: Runner = async ({ input, task, progress }, seconds) => {
      signal.throwIfAborted();
      this.#show({ task, share: task === 'searching' ? progress : undefined });
      return sandbox.run(code, input, seconds);
    };
    const state = await examine(run, { ...options, seed: this.#seed } as never).catch(() => ({
      trouble: 'judge.notLoaded',
    }));
    if (signal.aborted) return;
    this.#running = undefined;
    await this.#show(state);
  }

  stop(): void {
    if (this.#running) this.#sandbox.end();
    this.#running?.abort();
    this.#running = undefined;
    this.#show(undefined);
  }

  #show(state: State | undefined): Promise<void> {
    this.state = state;
    return redraw();
  }
}
