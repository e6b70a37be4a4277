// What the page has to say above the board: lasting troubles, and the latest piece of news.

import { html, nothing } from 'lit/html.js';
import type { Phrase } from '../generated/full.js';
import { say } from '../shared/language.js';
import { redraw } from '../shared/page.js';
import { utter } from '../words/speaker.js';

const troubles = new Set<string>();
let news: Phrase[] = [];

export function reportTrouble(trouble: string, present: boolean): void {
  if (present === troubles.has(trouble)) return;
  troubles[present ? 'add' : 'delete'](trouble);
  redraw();
}

/** Replaces the news. With no sentences, it takes the news away. */
export function announce(...sentences: Phrase[]): void {
  news = sentences;
  redraw();
}

export function notices() {
  const lasting = [...troubles].map((trouble) => html`<p class="warning">${say(`storage.${trouble}`)}</p>`);
  const latest = html`<p class="warning news">
    <span>${news.map((sentence) => utter(say, sentence)).join(' ')}</span>
    <button type="button" class="close" aria-label=${say('page.close')} @click=${() => announce()}>×</button>
  </p>`;
  return [lasting, news.length ? latest : nothing];
}
