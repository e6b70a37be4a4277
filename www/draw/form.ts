// The first screen: who takes part, and what there is to draw.

import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { lotItems } from '../generated/full.js';
import { say, sentence } from '../shared/language.js';
import { find, redraw } from '../shared/page.js';
import { button } from '../shared/parts.js';
import { keepLists, type Lists, storedLists } from './state.js';

const MOST_EARLIER = 6;

const listOf = (count: number, item: (position: number) => string) =>
  Array.from({ length: count }, (_, position) => item(position));
const winners = (count: number) => () => listOf(count, () => say('draw.winner'));
const teams = (count: number) => (people: number) =>
  listOf(people, (position) => say('draw.team', (position % count) + 1));

/** Each gives the results for so many people. */
const PRESETS: Record<string, (people: number) => string[]> = {
  'draw.oneWinner': winners(1),
  'draw.threeWinners': winners(3),
  'draw.order': (people) => listOf(people, (position) => say('draw.place', position + 1)),
  'draw.twoTeams': teams(2),
  'draw.fourTeams': teams(4),
};

/** A field's items, or what is wrong with them. */
function read(typed: string): { items: string[]; fault?: string } {
  try {
    return { items: lotItems(typed) };
  } catch (error) {
    return { items: [], fault: sentence(error) };
  }
}

/** Numbers the second of two people who have one name. */
function toldApart(names: string[]): string[] {
  return names.map((name, position) => {
    const before = names.slice(0, position).filter((other) => other === name).length;
    return before ? `${name.slice(0, 190)} (${before + 1})` : name;
  });
}

/** Enough of a list to see how it was read. */
function glimpse(items: string[]): string {
  return (items.length > 5 ? [...items.slice(0, 3), '…', items.at(-1)] : items).join(' · ');
}

export class Form {
  readonly #start: (names: string[], results: string[], hasRitual: boolean) => void;
  #lists = storedLists();
  /** Faults are told only once someone has tried to start. */
  #isTried = false;

  constructor(start: (names: string[], results: string[], hasRitual: boolean) => void) {
    this.#start = start;
  }

  keepLast(code: string): void {
    this.#change({ last: code });
  }

  #change(change: Partial<Lists>): void {
    this.#lists = { ...this.#lists, ...change };
    keepLists(this.#lists);
    redraw();
  }

  #contents() {
    const names = read(this.#lists.names);
    const people = names.items.length;
    const typed = PRESETS[this.#lists.preset]?.(people).join(', ') ?? this.#lists.results;
    const results = read(typed);
    const count = results.items.length;
    if (people < 2) names.fault ??= say('draw.tooFew');
    if (!count) results.fault ??= say('draw.noResults');
    if (count > people) results.fault ??= say('draw.tooMany', count, people);
    return { names, results, typed };
  }

  async #submit(hasRitual: boolean): Promise<void> {
    const { names, results } = this.#contents();
    this.#isTried = Boolean(names.fault ?? results.fault);
    if (this.#isTried) return redraw().then(() => find('[aria-invalid]').focus());
    const { names: typed, earlier } = this.#lists;
    this.#change({ earlier: [...new Set([typed.trim(), ...earlier])].slice(0, MOST_EARLIER) });
    this.#start(toldApart(names.items), results.items, hasRitual);
  }

  #field(name: 'names' | 'results', typed: string, fault: string | undefined, summary: string) {
    const shown = this.#isTried && fault;
    const type = ({ target }: Event) =>
      this.#change({ [name]: (target as HTMLTextAreaElement).value, ...(name === 'results' && { preset: '' }) });
    return html`<label for=${name}>${say(`draw.${name}`)}</label>
      <textarea id=${name} dir="auto" spellcheck="false" placeholder=${say(`draw.${name}.hint`)} aria-describedby="${name}-summary"
        aria-invalid=${shown ? 'true' : nothing} .value=${live(typed)} @input=${type}></textarea>
      <p id="${name}-summary" class=${shown ? 'problem' : 'muted'}>${shown || summary}</p>`;
  }

  #earlier() {
    const others = this.#lists.earlier.filter((names) => names !== this.#lists.names.trim());
    const { last } = this.#lists;
    if (!others.length && !last) return nothing;
    // The list in the field joins the others, so that choosing one loses nothing.
    const choose = (names: string) =>
      this.#change({
        names,
        earlier: [...new Set([this.#lists.names.trim(), ...this.#lists.earlier])].filter(Boolean),
      });
    const choice = (names: string) => {
      const { items } = read(names);
      return html`<button type="button" dir="auto" @click=${() => choose(names)}>${items.slice(0, 3).join(', ')}… (${items.length})</button>`;
    };
    return html`<section class="card">
      <div class="row apart"><h2>${say('draw.earlier')}</h2>${button('draw.forget', () => this.#change({ earlier: [], last: '' }))}</div>
      <div class="row">${others.map(choice)}</div>
      <a href="#${last}" ?hidden=${!last}>${say('draw.last')}</a>
    </section>`;
  }

  template() {
    const { names, results, typed } = this.#contents();
    const [people, count] = [names.items.length, results.items.length];
    const twice = names.items.find((name, position) => names.items.indexOf(name) < position);
    const counted = people
      ? [say('draw.people', people), twice && say('draw.twice', twice), glimpse(names.items)].filter(Boolean).join(' ')
      : '';
    const drawn = [
      count && count < people && say('draw.blanks', people - count),
      !this.#lists.preset && glimpse(results.items),
    ];
    const preset = (name: string) =>
      html`<button type="button" aria-pressed=${name === this.#lists.preset} @click=${() => this.#change({ preset: name })}>${say(name)}</button>`;
    return html`<main class="form" tabindex="-1">
      <section class="card">
        ${this.#field('names', this.#lists.names, names.fault, counted)}
        ${this.#field('results', typed, results.fault, drawn.filter(Boolean).join(' '))}
        <div class="row presets">${Object.keys(PRESETS).map(preset)}</div>
        <div class="row go">${button('draw.ritual', () => this.#submit(true))}${button('draw.now', () => this.#submit(false), true)}</div>
        <p class="muted">${say('draw.fair')}</p>
      </section>
      ${this.#earlier()}
    </main>`;
  }
}
