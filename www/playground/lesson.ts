// What a teacher chooses in Search: the layers, the quiz, and the table of the whole search.

import { html, nothing } from 'lit/html.js';
import type { Layer, SearchOptions, SvgOptions, TraceTable } from '../generated/full.js';
import { copyText } from '../shared/files.js';
import { say } from '../shared/language.js';
import { find, redraw, refusalOf } from '../shared/page.js';
import { button, Dialog, problem, tick } from '../shared/parts.js';
import { utter } from '../words/speaker.js';
import { puzzle } from './puzzle.js';

const OFFERED: Layer[] = ['coordinates', 'graph', 'tree'];
const ALGORITHMS = ['bfs', 'dijkstra', 'astar'] as const;

export const isSearching = () => puzzle.mode === 'search';

function layers(): Layer[] {
  const all: Layer[] = ['route', ...OFFERED];
  return all.filter((layer) => (puzzle.layers ?? 'route coordinates').includes(layer));
}

function search(): SearchOptions {
  return { algorithm: ALGORITHMS.find((name) => name === puzzle.algorithm) };
}

/** The options for a picture of the search as it stands, or above its table as it ends. */
export function moment(): SvgOptions & SearchOptions {
  const step = find<HTMLDialogElement>('#trace').open ? puzzle.stepCount : puzzle.step;
  return { mode: 'search', step, layers: layers(), ...search() };
}

/** Lets a list break only between its entries. */
function unbroken(list: string): string {
  return list.replace(/(?<!,) /g, '\u00a0');
}

export class Lesson {
  readonly dialog = new Dialog('trace', 'trace', () => this.#sheet());
  /** The layers of Search, while another mode is open. */
  #kept: string | undefined;
  #table: TraceTable | undefined;
  #refusal: unknown;
  #copied: boolean | undefined;

  constructor() {
    puzzle.onMode(() => {
      this.#kept = puzzle.layers ?? this.#kept;
      const wanted = isSearching() ? this.#kept : undefined;
      if (puzzle.layers !== wanted) puzzle.layers = wanted;
    });
  }

  #showTable(): void {
    [this.#table, this.#copied] = [undefined, undefined];
    this.#refusal = refusalOf(() => {
      this.#table = puzzle.traceTable(search());
    });
    this.dialog.show();
  }

  #sheet() {
    if (!this.#table) return problem(this.#refusal);
    const { algorithm, answer, rows, complete } = this.#table;
    const headings = this.#table.headings.map((heading) => utter(say, heading));
    const copy = async () => {
      this.#copied = await copyText([headings, ...rows].map((row) => row.join('\t')).join('\n'));
      redraw();
    };
    return html`<div class="row">
        ${button('trace.copy', copy)}${button('trace.print', () => print())}
        <p class="muted" role="status">${this.#copied === undefined ? nothing : say(this.#copied ? 'copied' : 'notCopied')}</p>
      </div>
      <div class="printed" tabindex="0" role="group" aria-label=${say('trace')}>
        <table>
          <caption>${utter(say, algorithm)} → ${utter(say, answer)}</caption>
          <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
          <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${unbroken(cell)}</td>`)}</tr>`)}</tbody>
        </table>
        <p class="muted" ?hidden=${complete}>${say('trace.cut')}</p>
      </div>`;
  }

  template() {
    // A ghost leg's lesson has no graph and no queue.
    if (!isSearching() || !puzzle.about || puzzle.about.kind === 'legs') return nothing;
    const toggle = (layer: Layer, isOn: boolean) => {
      puzzle.layers = [...layers().filter((other) => other !== layer), ...(isOn ? [layer] : [])].join(' ');
    };
    return html`<div slot="head" id="lesson" class="row" role="group" aria-label=${say('lesson')}>
      ${OFFERED.map((layer) => tick(`embed.${layer}`, layers().includes(layer), (isOn) => toggle(layer, isOn)))}
      ${tick('embed.quiz', puzzle.quiz, (isOn) => puzzle.toggleAttribute('quiz', isOn))}
      ${button('trace.open', () => this.#showTable())}
    </div>`;
  }
}
