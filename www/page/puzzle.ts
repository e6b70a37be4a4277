// The page's one element, on the playground's core, and the words around it.

import { make } from '../element/dom.js';
import { Holder } from '../element/holder.js';
import { PathPuzzle } from '../element/puzzle.js';
import { Stage } from '../generated/playground.js';
import type { Forms, State } from '../generated/types.js';
import modeWords from '../words/modes-en.js';
import pageWords from '../words/page-en.js';
import { addEnglish, type Say, speaker, tableFor } from '../words/speaker.js';
import { loadCore } from './core.js';

class Playground extends PathPuzzle {
  /** The open board's forms, if there is a board. */
  forms: Forms | undefined;
  readonly #listeners: ((edited: boolean) => void)[] = [];
  #edits = 0;

  constructor() {
    super();
    this.holder.updated = (opened) => this.#updated(opened);
  }

  get state(): State | undefined {
    return this.holder.state;
  }

  /** Calls `listener` whenever the board is another, or is replaced by an error. */
  onBoard(listener: (edited: boolean) => void): void {
    this.#listeners.push(listener);
  }

  ask<T>(question: (stage: Stage) => T): T | undefined {
    return this.holder.call((stage) => question(stage as Stage));
  }

  act<T>(action: (stage: Stage) => T): T | undefined {
    return this.holder.use((stage) => action(stage as Stage));
  }

  #updated(opened: boolean): void {
    if (!opened && this.#edits === this.state?.edits) return;
    this.#edits = this.state?.edits ?? 0;
    this.forms = this.ask((stage) => stage.forms());
    for (const listener of this.#listeners) listener(!opened);
  }
}

export function find<E extends Element = HTMLElement>(selector: string, within: ParentNode = document): E {
  return within.querySelector(selector) as E;
}

export function button(text: string, action: () => void, ...children: Node[]): HTMLButtonElement {
  return Object.assign(make('button', { type: 'button' }, text, ...children), { onclick: action });
}

/** Whether a key or a paste is aimed at a field or a dialog, and so is not the page's to take. */
export function isForField(event: Event): boolean {
  return (event.composedPath()[0] as Element).closest('input:not([type=range]), textarea, dialog') !== null;
}

export const puzzle = find<Playground>('path-puzzle');
export let say: Say = speaker(pageWords);

/** Past this many cells a board's text is not laid out, and its link is made only when the user pauses. */
export const LARGE = 40_000;

export async function start(language: string): Promise<void> {
  addEnglish(modeWords);
  Holder.core = { load: loadCore, has: () => true, Stage };
  const pageTables = { fr: () => import('../words/page-fr.js'), bn: () => import('../words/page-bn.js') };
  const [table, pageTable] = await Promise.all([tableFor(language), tableFor(language, pageTables), loadCore()]);
  say = speaker(pageWords, table, pageTable);
  document.documentElement.lang = say('language');
  for (const element of document.querySelectorAll<HTMLElement>('[data-say], [data-label]')) {
    const { say: text, label } = element.dataset;
    if (text) element.textContent = say(text);
    if (label) element.setAttribute('aria-label', say(label));
  }
  customElements.define('path-puzzle', Playground);
  puzzle.words = { ...pageWords, ...pageTable };
}

/** Runs an action, and shows its refusal in `problem`, or clears that. */
export function attempt<T>(problem: Element, action: () => T): T | undefined {
  try {
    problem.textContent = '';
    return action();
  } catch (error) {
    problem.textContent = sentence(error);
    return undefined;
  }
}

export function sentence(error: unknown): string {
  const message = error instanceof Error ? error.message : `${error}`;
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}

/** Calls `step` until it gives a result, letting the page breathe between slices. `wanted` can call it off. */
export async function sliced<T>(step: () => T | undefined, wanted: () => boolean): Promise<T | undefined> {
  while (wanted()) {
    const deadline = performance.now() + 8;
    do {
      const result = step();
      if (result) return result;
    } while (performance.now() < deadline);
    await new Promise((resolve) => {
      // A timer would idle for 4 ms a slice, and for a second in a hidden tab.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  }
  return undefined;
}
