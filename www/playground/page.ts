// What all parts of the playground share: its one element, its words, and the way to ask for a redraw.

import type { Problem } from '../generated/full.js';
import { recall, remember } from '../shared/memory.js';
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

const LANGUAGE = 'pathplay:language';

/** The language that the user has chosen, or else the browser's. */
export function usualLanguage(): string {
  return recall(LANGUAGE, 'localStorage') ?? navigator.language;
}

export async function chooseLanguage(language: string): Promise<void> {
  remember(LANGUAGE, language, 'localStorage');
  await speak(language);
  redraw();
}

export async function speak(language: string): Promise<void> {
  const [table, pageTable] = await Promise.all([tableFor(language), tableFor(language, TABLES)]);
  say = speaker(pageWords, table, pageTable);
  document.documentElement.lang = say('language');
  puzzle.words = { ...pageWords, ...table, ...pageTable };
}

/** An error as a sentence, or nothing for none. */
export function sentence(error: unknown): string {
  const { code, phrase } = Object(error) as Partial<Problem>;
  const label = `field.${phrase?.[1][0]}`;
  // The core names an option as the API does, and the reader knows it by its label.
  const isOption =
    phrase && (code === 'option' || code === 'limit') && phrase[0].startsWith('{0}') && say(label) !== label;
  const words = isOption ? say(phrase[0], say(label), ...phrase[1].slice(1)) : error ? explain(say, error) : '';
  return words && `${words.charAt(0).toUpperCase()}${words.slice(1)}${/[.।?]$/.test(words) ? '' : say('page.stop')}`;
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
