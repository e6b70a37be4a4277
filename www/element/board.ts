// An open board: its stage in the core, and a copy outside the core, which a trap cannot take.

import type { Solution, Stage, State } from '../generated/embed.js';
import type { Source } from './source.js';

/** A longer text is copied out of the core only when the user pauses. */
const LONG_TEXT = 100_000;
const PAUSE = 500;

/** Whether the core has trapped: in this call, or in an earlier one, whose instance took this stage with it. */
export function isTrap(error: unknown): boolean {
  return error instanceof WebAssembly.RuntimeError || /previous Wasm instance/.test(`${error}`);
}

export class OpenBoard {
  readonly stage: Stage;
  /** As it was last shown. */
  state: State | undefined;
  /** The answer, once it has been asked for, until the board is next used. */
  result: Solution | null | undefined;
  #source: Source;
  #copying = 0;

  constructor(stage: Stage, source: Source) {
    [this.stage, this.#source] = [stage, source];
  }

  /** Brings the copy up to date after an edit. */
  edited(): void {
    clearTimeout(this.#copying);
    if ((this.#source.text ?? this.#source.code ?? '').length < LONG_TEXT) this.#copy();
    else this.#copying = window.setTimeout(() => this.#copy(), PAUSE);
    this.#source = { ...this.#source, edited: true };
  }

  /** Frees the stage, and gives the source of the last good board. */
  close(): Source {
    clearTimeout(this.#copying);
    if (this.#copying) this.#copy();
    unlessTrapped(() => this.stage.free());
    return this.#source;
  }

  get isEdited(): boolean {
    return Boolean(this.#source.edited);
  }

  #copy(): void {
    this.#copying = 0;
    unlessTrapped(() => {
      this.#source = { text: this.stage.text(), edited: true };
    });
  }
}

function unlessTrapped(action: () => void): void {
  try {
    action();
  } catch {
    // A trap leaves its stage locked.
  }
}
