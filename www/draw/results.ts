// The end of a draw: who got what, to read, copy, save or send.

import { html } from 'lit/html.js';
import { type Lot, lotsOf } from '../generated/full.js';
import { home } from '../shared/address.js';
import { copyText, download, offerToShare } from '../shared/files.js';
import { say } from '../shared/language.js';
import { redraw } from '../shared/page.js';
import { button } from '../shared/parts.js';
import { picture, resultOf } from './picture.js';
import type { Draw } from './state.js';

/** A longer list is shown in several columns, where there is room. */
const ROWS_A_COLUMN = 14;
const MOST_COLUMNS = 6;

/** Prizes first, and then by result in the order in which those were given. */
function sorted({ code, results }: Draw): Lot[] {
  const { compare } = new Intl.Collator(say('language'), { numeric: true });
  const rank = ({ result, isPrize }: Lot) => results.indexOf(result) - (isPrize ? results.length + 1 : 0);
  return lotsOf(code).sort((one, other) => rank(one) - rank(other) || compare(one.result, other.result));
}

/** A column for each team, or else columns of even length. */
function inColumns(lots: Lot[]): Lot[][] {
  const results = [...new Set(lots.map(({ result }) => result))];
  const areTeams = results.length <= Math.min(MOST_COLUMNS, lots.length / 2) && !lots.some(({ isPrize }) => isPrize);
  if (areTeams) return results.map((team) => lots.filter(({ result }) => result === team));
  const rows = Math.ceil(lots.length / Math.min(Math.ceil(lots.length / ROWS_A_COLUMN), MOST_COLUMNS));
  return Array.from({ length: Math.ceil(lots.length / rows) }, (_, column) =>
    lots.slice(column * rows, (column + 1) * rows),
  );
}

export class Results {
  /** What was last copied, or could not be. */
  #copy: { text: string; message: string; isCopied: boolean } | undefined;

  async #copyText(text: string, message: string): Promise<void> {
    this.#copy = { text, message, isCopied: await copyText(text) };
    redraw();
  }

  async #send(url: string): Promise<void> {
    await offerToShare({ url });
    await this.#copyText(url, 'draw.linkCopied');
  }

  template(draw: Draw) {
    const [{ code }, lots, copy] = [draw, sorted(draw), this.#copy];
    const columns = inColumns(lots);
    const row = (lot: Lot) =>
      html`<tr class=${lot.isPrize ? 'prize' : ''}>
        <th scope="row" dir="auto">${lot.name}</th><td dir="auto">${resultOf(lot)}</td>
      </tr>`;
    const save = async () =>
      download(await picture(say('draw.resultsTitle'), columns), `${say('draw.resultsTitle')}.png`);
    return html`<section id="outcome" class="card">
      <h2 tabindex="-1">${say('draw.resultsTitle')}</h2>
      <div class="row go">
        ${button('draw.copy', () => this.#copyText(lots.map(({ row }) => `${row}\n`).join(''), 'copied'))}
        ${button('draw.save', save)}${button('draw.send', () => this.#send(`${home()}#${code}`))}
      </div>
      <p class="muted" role="status" ?hidden=${!copy}>${copy && say(copy.isCopied ? copy.message : 'notCopied')}</p>
      <textarea readonly aria-label=${say('draw.copy')} ?hidden=${copy?.isCopied ?? true} .value=${copy?.text ?? ''}></textarea>
      <div class="columns">${columns.map((column) => html`<table>${column.map(row)}</table>`)}</div>
    </section>`;
  }
}
