// The words of a page, in the language that the user has chosen or else the browser's.

import { html } from 'lit/html.js';
import type { Problem } from '../generated/full.js';
import pageWords from '../words/page-en.js';
import { explain, type Say, speaker, type Tables, tableFor, type Words } from '../words/speaker.js';
import { recall, remember } from './memory.js';
import { redraw } from './page.js';

const LANGUAGE = 'pathplay:language';
const NAMES = { en: 'English', fr: 'Français', bn: 'বাংলা', ja: '日本語', ko: '한국어' };
const PAGE_TABLES = import.meta.glob(['../words/page-*.ts', '!**/*-en.ts']);

/** The words that only this page has. */
let own: { english: Words; tables: Tables } = { english: {}, tables: {} };

/** All that the page's language adds to an element's English, for its `words`. */
export let words: Words = pageWords;
export let say: Say = speaker(words);

export function addWords(english: Words, tables: Tables): void {
  own = { english, tables };
}

export function usualLanguage(): string {
  return (
    recall(LANGUAGE, 'localStorage') ??
    navigator.languages.find((tag) => Object.hasOwn(NAMES, tag.split('-')[0] ?? '')) ??
    'en'
  );
}

export async function speak(language: string): Promise<void> {
  const tables = await Promise.all([undefined, PAGE_TABLES, own.tables].map((tables) => tableFor(language, tables)));
  words = Object.assign({}, pageWords, own.english, ...tables);
  say = speaker(words);
  document.documentElement.lang = say('language');
}

export function languageChoice() {
  const choose = async ({ target }: Event) => {
    const { value } = target as HTMLSelectElement;
    remember(LANGUAGE, value, 'localStorage');
    await speak(value);
    redraw();
  };
  const option = ([tag, name]: [string, string]) =>
    html`<option value=${tag} lang=${tag} .selected=${tag === say('language')}>${name}</option>`;
  return html`<label class="field">
    <span>${say('help.language')}</span>
    <select @change=${choose}>${Object.entries(NAMES).map(option)}</select>
  </label>`;
}

/** An error as a sentence, or nothing for none. */
export function sentence(error: unknown): string {
  const { code, phrase } = Object(error) as Partial<Problem>;
  const label = `field.${phrase?.[1][0]}`;
  // The core names an option as the API does, and the reader knows it by its label.
  const isOption =
    phrase && (code === 'option' || code === 'limit') && phrase[0].startsWith('{0}') && say(label) !== label;
  const words = isOption ? say(phrase[0], say(label), ...phrase[1].slice(1)) : error ? explain(say, error) : '';
  return (
    words && `${words.charAt(0).toUpperCase()}${words.slice(1)}${/\p{Term}$/u.test(words) ? '' : say('page.stop')}`
  );
}
