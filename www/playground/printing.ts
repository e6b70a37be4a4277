// What goes on paper: the open board with its rules, a search with its table, or worksheets.

import { html, nothing, render } from 'lit/html.js';
import { decode, type Entry, handout, type Layer, type SvgOptions, toSvg } from '../generated/full.js';
import { say } from '../shared/language.js';
import { find, redraw } from '../shared/page.js';
import { button, Dialog, segments, tick } from '../shared/parts.js';
import { utter } from '../words/speaker.js';
import { puzzle } from './puzzle.js';
import type { Workspace } from './workspace.js';

/** The countries whose paper is not A4. */
const LETTER = /-(US|CA|MX|PH|CL|CO|VE)\b/i;

/** An <img> would not have loaded in time. */
function drawing(svg: string): Element {
  return new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
}

function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, page) =>
    items.slice(page * size, (page + 1) * size),
  );
}

const rulesOf = (code: string) => handout(code).rules.map((rule) => utter(say, rule));

interface Task {
  entry: Entry;
  /** Empty for a board that is alone. */
  number: string;
}

function picture({ code, kind }: Entry, route: boolean) {
  const text = decode(code).replace(/^title:.*/, '');
  // A ghost leg's labels are its coordinates.
  const layers: Layer[] = kind === 'legs' ? [] : ['coordinates'];
  return html`<div class="picture">${drawing(toSvg(text, { theme: 'print', layers, route }))}</div>`;
}

/** `shared` holds the rules that the page states once, since several of its boards have them. */
function question({ entry, number }: Task, shared: string[]) {
  const own = rulesOf(entry.code).filter((rule) => !shared.includes(rule));
  return html`<article>
    <p><b>${number} ${entry.title}</b> <i>${entry.note}</i></p>
    <p>${own.join(' ')}</p>
    ${picture(entry, false)}
    <p class="blank">${utter(say, handout(entry.code).question)}</p>
    <p class="blank">${entry.kind === 'legs' ? nothing : say(entry.kind === 'ice' ? 'paper.route' : 'paper.rolls')}</p>
    <p class="blank"></p>
  </article>`;
}

function solution({ entry, number }: Task) {
  const { answer, working, hasRoute } = handout(entry.code);
  return html`<article>
    <p><b>${number} ${entry.title}</b></p>
    ${picture(entry, hasRoute)}
    <p><b>${utter(say, answer)}</b> ${working}</p>
  </article>`;
}

export class Printing {
  readonly dialog = new Dialog('worksheets', 'paper.title', () => this.#choices());
  readonly #workspace: Workspace;
  #perPage = '';
  #paper = LETTER.test(navigator.language) ? 'letter' : 'a4';
  #hasKey = true;

  /** Printing, however it is started, gives what the open dialog offers, and else the board as `options` draw it. */
  constructor(workspace: Workspace, options: () => SvgOptions) {
    this.#workspace = workspace;
    addEventListener('beforeprint', () => {
      const isWorksheet = find<HTMLDialogElement>('#worksheets').open;
      render(isWorksheet ? this.#worksheets() : this.#board(options()), find('#sheet'));
    });
    addEventListener('afterprint', () => render(nothing, find('#sheet')));
  }

  show(): void {
    this.#perPage = this.#entries().length > 1 ? '4' : '1';
    // The key of a hidden board would be its answer, unasked.
    this.#hasKey = !this.#workspace.sheet.hidden;
    this.dialog.show();
  }

  #entries(): Entry[] {
    const [{ sheet, kind }, title] = [this.#workspace, puzzle.about?.title ?? ''];
    return sheet.set?.entries ?? [{ code: puzzle.code, kind, title, note: '' }];
  }

  #board(options: SvgOptions) {
    if (!puzzle.about) return nothing;
    const isSearch = options.mode === 'search';
    const below = isSearch
      ? find('dialog[open] .printed')?.cloneNode(true)
      : html`<p>${rulesOf(puzzle.code).join(' ')}</p>`;
    return html`<div class="alone">${drawing(puzzle.svg({ ...options, theme: isSearch ? 'light' : 'print' }))}${below}</div>`;
  }

  #worksheets() {
    const [entries, name] = [this.#entries(), this.#workspace.sheet.set?.name ?? ''];
    const tasks = entries.map((entry, position) => ({ entry, number: entries.length > 1 ? `${position + 1}.` : '' }));
    const page = (some: Task[]) => {
      const all = some.flatMap(({ entry }) => rulesOf(entry.code));
      const shared = [...new Set(all.filter((rule, position) => all.indexOf(rule) < position))];
      return html`<section class="${this.#paper}" data-boards=${this.#perPage}>
        <div class="top"><h1>${name}</h1><p class="blank">${say('paper.name')}</p></div>
        <p>${shared.join(' ')}</p>
        <div class="boards">${some.map((task) => question(task, shared))}</div>
      </section>`;
    };
    const perKey = tasks.length > 4 ? 6 : tasks.length > 1 ? 4 : 1;
    const key = (some: Task[]) => html`<section class="${this.#paper}" data-boards=${perKey}>
      <div class="top"><h1>${[name, say('paper.key')].filter(Boolean).join(' · ')}</h1></div>
      <div class="boards">${some.map(solution)}</div>
    </section>`;
    return [chunks(tasks, Number(this.#perPage)).map(page), this.#hasKey ? chunks(tasks, perKey).map(key) : nothing];
  }

  #choices() {
    const choice = (name: string, choices: string[], chosen: string, choose: (choice: string) => void) => {
      const chose = (value: string) => {
        choose(value);
        redraw();
      };
      return html`<fieldset><legend>${say(name)}</legend><div class="segments">${segments(choices, chosen, 'paper.', chose)}</div></fieldset>`;
    };
    return html`<p class="muted">${say('paper.about', this.#entries().length)}</p>
      ${choice('paper.perPage', ['1', '4', '6'], this.#perPage, (count) => (this.#perPage = count))}
      ${choice('paper.size', ['a4', 'letter'], this.#paper, (size) => (this.#paper = size))}
      ${tick('paper.withKey', this.#hasKey, (isOn) => (this.#hasKey = isOn))}
      <div class="row">${button('save.print', () => print(), true)}</div>`;
  }
}
