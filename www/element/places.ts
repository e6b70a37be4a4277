// The names of places in a sentence or a queue. Pointing at one lights that place wherever else it shows.

import { html } from 'lit/html.js';

/** The core puts this invisible character on both sides of a name. */
const MARK = '\u2063';

export function withoutMarks(words: string): string {
  return words.replaceAll(MARK, '');
}

export function withPlaces(words: string, pointed: string | null | undefined) {
  const place = (name: string) => html`<b class="place" ?data-lit=${name === pointed}>${name}</b>`;
  return words.split(MARK).map((part, position) => (position % 2 ? place(part) : part));
}

/** The name of the place that an element of the side stands for, or nothing. */
export function placeOf(element: Element): string {
  return (element.closest('.chips .item')?.querySelector('.place') ?? element.closest('.place'))?.textContent ?? '';
}
