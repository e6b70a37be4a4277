// Puts phrases into words.
//
// In a table, `{0}` stands for a phrase's first value, and `{0|cell|cells}` for the form that agrees with it.

import type { Blank, Phrase, Problem } from '../generated/embed.js';
import english from './en.js';

/** A language table. Keys that it lacks fall back on English. */
export type Words = Record<string, string>;

export type Say = (key: string, ...blanks: Blank[]) => string;

/** By the name of its file, which ends in its language, what loads a table. */
export type Tables = Record<string, () => Promise<unknown>>;

const TABLES = import.meta.glob(['./??.ts', '!./en.ts']);

/** The table for a language tag. It is empty for English, and for a language that has none. */
export async function tableFor(tag: string, tables: Tables = TABLES): Promise<Words> {
  const language = tag.toLowerCase().split(/[-_]/)[0] ?? '';
  const load = Object.entries(tables).find(([file]) => file.slice(-5, -3) === language)?.[1];
  return Object(await load?.().catch(() => {})).default ?? {};
}

/** Keeps a right-to-left name from turning the sentence around it, arrow and all. */
function isolated(text: string): string {
  return /[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
}

/** Later tables win. A table names its language under `language`. */
export function speaker(...tables: (Words | undefined)[]): Say {
  const words: Words = Object.assign(Object.create(null), english, ...tables);
  const plurals = new Intl.PluralRules(words.language);
  // Boards are numbered in Latin digits, so the sentences about them are too.
  const format = (number: number) =>
    number.toLocaleString(words.language, {
      numberingSystem: 'latn',
      ...(number < 1e3 || number >= 1e12 ? { maximumSignificantDigits: 4 } : { maximumFractionDigits: 0 }),
      notation: number >= 1e12 || number < 1e-4 ? 'scientific' : 'standard',
    });
  const say: Say = (key, ...blanks) =>
    (words[key] ?? key).replace(/\{(\d)(?:\|(.*?)\|(.*?))?\}/g, (_, position, one, other) => {
      const blank = blanks[position] ?? '';
      if (typeof blank !== 'number') return typeof blank === 'string' ? isolated(blank) : utter(say, blank);
      if (one === undefined) return blank < 1e4 && Number.isInteger(blank) ? `${blank}` : format(blank);
      return plurals.select(blank) === 'one' ? one : other;
    });
  return say;
}

export function utter(say: Say, phrase: Phrase | null): string {
  return phrase ? say(phrase[0], ...phrase[1]) : '';
}

/** An error that `explain` can translate, from outside the core. */
export function failure(phrase: Phrase, cause?: unknown): Error {
  return Object.assign(new Error(utter(speaker(), phrase), { cause }), { phrase });
}

/** An error in the reader's language, with its line and column. */
export function explain(say: Say, error: unknown): string {
  const { phrase, span, message } = Object(error) as Partial<Problem>;
  if (!phrase) return message ?? `${error}`;
  return span ? say('error.placed', span.line, span.column, phrase) : utter(say, phrase);
}
