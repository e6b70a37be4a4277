// The end of a draw: who got what, to read, copy, save or send.

import { html } from 'lit/html.js';
import { type Lot, lotsOf } from '../generated/full.js';
import { home } from '../shared/address.js';
import { copyText, download } from '../shared/files.js';
import { say } from '../shared/language.js';
import { redraw } from '../shared/page.js';
import { button } from '../shared/parts.js';
import { picture } from './picture.js';

/** Prizes first, and then by result, so that teams stand together and an order is in order. */
function sorted(code: string): Lot[] {
  const { compare } = new Intl.Collator(say('language'), { numeric: true });
  return lotsOf(code).sort(
    (one, other) => Number(other.isPrize) - Number(one.isPrize) || compare(one.result, other.result),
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
    // Dismissing the sheet rejects.
    if ('share' in navigator) await navigator.share({ url }).catch(() => {});
    await this.#copyText(url, 'draw.linkCopied');
  }

  template(code: string) {
    const [lots, copy] = [sorted(code), this.#copy];
    const row = ({ name, result, isPrize }: Lot, position: number) =>
      html`<tr class=${isPrize ? 'prize' : ''} ?data-first=${position > 0 && result !== lots[position - 1]?.result}>
        <th scope="row" dir="auto">${name}</th><td dir="auto">${isPrize ? `★ ${result}` : result}</td>
      </tr>`;
    const save = async () => download(await picture(say('draw.resultsTitle'), lots), `${say('draw.resultsTitle')}.png`);
    return html`<section id="outcome" class="card">
      <h2 tabindex="-1">${say('draw.resultsTitle')}</h2>
      <div class="row go">
        ${button('draw.copy', () => this.#copyText(lots.map(({ row }) => `${row}\n`).join(''), 'copied'))}
        ${button('draw.save', save)}${button('draw.send', () => this.#send(`${home()}#${code}`))}
      </div>
      <p class="muted" role="status" ?hidden=${!copy}>${copy && say(copy.isCopied ? copy.message : 'notCopied')}</p>
      <textarea readonly aria-label=${say('draw.copy')} ?hidden=${copy?.isCopied ?? true} .value=${copy?.text ?? ''}></textarea>
      <table>${lots.map(row)}</table>
    </section>`;
  }
}
