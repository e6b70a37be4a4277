// What all parts of the playground share: its one element, its words, and the way to ask for a redraw.

import pageWords from '../words/page-en.js';
import { explain, type Say, speaker, tableFor } from '../words/speaker.js';
import type { StudioPuzzle } from './element.js';

/** Past this many cells a board's text is not laid out, and its link is made only when the user pauses. */
export const LARGE = 40_000;
const TABLES = { fr: () => import('../words/page-fr.js'), bn: () => import('../words/page-bn.js') };

export function find<E extends Element = HTMLElement>(selector: string): E {
  return document.querySelector(selector) as E;
}

export const puzzle = find<StudioPuzzle>('path-puzzle');
export let say: Say = speaker(pageWords);

export async function speak(language: string): Promise<void> {
  const [table, pageTable] = await Promise.all([tableFor(language), tableFor(language, TABLES)]);
  say = speaker(pageWords, table, pageTable);
  document.documentElement.lang = say('language');
  puzzle.words = { ...pageWords, ...table, ...pageTable };
}

/** An error as a sentence, or nothing for none. */
export function sentence(error: unknown): string {
  const words = error ? explain(say, error) : '';
  return words && `${words.charAt(0).toUpperCase()}${words.slice(1)}${/[.।]$/.test(words) ? '' : say('page.stop')}`;
}

/** Runs an action, and gives its refusal, if any. */
export function refusalOf(action: () => void): unknown {
  try {
    action();
    return undefined;
  } catch (error) {
    return error;
  }
}

/** Whether a key or a paste is aimed at a field or a dialog, and so is not the page's to take. */
export function isForField(event: Event): boolean {
  return (event.composedPath()[0] as Element).closest('input:not([type=range]), textarea, dialog') !== null;
}

let draw = () => {};
let drawing: Promise<void> | undefined;

export function drawWith(templates: () => void): void {
  draw = templates;
  draw();
}

/** Draws the page again from its state, once for all who ask in one task. It resolves when that is done. */
export function redraw(): Promise<void> {
  drawing ??= Promise.resolve().then(() => {
    drawing = undefined;
    draw();
  });
  return drawing;
}
