// The share dialog: a link, snippets to embed, and files.

import { html, nothing } from 'lit/html.js';
import type { SvgOptions } from '../generated/full.js';
import { home } from '../shared/address.js';
import { copyText, offerToShare } from '../shared/files.js';
import { say } from '../shared/language.js';
import { redraw } from '../shared/page.js';
import { button, Dialog, tick } from '../shared/parts.js';
import { LONGEST_QR, qrCode } from '../shared/qr.js';
import { Embedding } from './embedding.js';
import { inWorker } from './encoding.js';
import { savePng, saveSvg, saveText } from './export.js';
import { isSearching, moment } from './lesson.js';
import { Printing } from './printing.js';
import { LARGE, puzzle } from './puzzle.js';
import type { Workspace } from './workspace.js';

/** Chat apps cut messages at 2,000 characters. */
const LONGEST_LINK = 1900;
/** A longer one can be copied, but a field would take seconds to lay it out. */
const LONGEST_SHOWN = 50_000;
const LOCAL = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;

const isPlaying = () => puzzle.getAttribute('mode') === 'play';

/** How a board that is handed on opens. A search opens where it stands. */
function viewOf(mode: string): Record<string, string> {
  const { algorithm, step, layers, quiz } = puzzle;
  if (mode !== 'search' || !isSearching()) return { mode };
  const given = Object.entries({ mode, algorithm, step, layers, quiz }).filter(([, value]) => value);
  return Object.fromEntries(given.map(([name, value]) => [name, `${value}`]));
}

export class Share {
  readonly #dialog = new Dialog('share', 'page.share', () => this.#content());
  readonly #qr = new Dialog('qr', 'share.scan', () => qrCode(this.#link(), say('share.qr')));
  readonly #printing: Printing;
  readonly #workspace: Workspace;
  readonly #embedding = new Embedding();
  #isEmbedding = false;
  #isUnsaved = false;
  /** The codes of the open board, and of its whole set if it has one. */
  #code = '';
  #wholeCode = '';
  #stopEncoding = () => {};
  #mode = 'edit';
  #route = false;
  /** The last text that the user tried to copy, and whether that worked. */
  #copy: { text: string; copied: boolean } | undefined;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#printing = new Printing(workspace, () => this.#picture());
    // A tick made for one board, or before a game, does not ask for this answer.
    const forget = () => {
      this.#route &&= !isPlaying();
    };
    puzzle.onMode(forget);
    puzzle.onBoard(forget);
  }

  get dialogs(): Dialog[] {
    return [this.#dialog, this.#qr, this.#printing.dialog];
  }

  #link(): string {
    const { index } = this.#workspace.sheet;
    if (this.#mode === 'play') return `${new URL('play.html', home())}#${this.#wholeCode}`;
    const query = `${new URLSearchParams({ ...(this.#mode !== 'edit' && viewOf(this.#mode)), ...(index > 0 && { index: `${index}` }) })}`;
    return `${home()}${query && `?${query}`}#${this.#wholeCode}`;
  }

  #picture(): SvgOptions {
    if (isSearching()) return moment();
    return { route: this.#route, mode: isPlaying() && !this.#route ? 'play' : 'watch' };
  }

  show(): void {
    const { sheet } = this.#workspace;
    [this.#mode, this.#copy, this.#code, this.#wholeCode] = [puzzle.getAttribute('mode') ?? 'edit', undefined, '', ''];
    // A set is made for others to play, and its editor shows every answer.
    if (sheet.set && this.#mode === 'edit') this.#mode = 'play';
    const take = (code = puzzle.code) => {
      [this.#code, this.#wholeCode] = [code, sheet.set ? this.#workspace.code : code];
      redraw();
    };
    this.#stopEncoding();
    if ((puzzle.forms?.size ?? 0) > LARGE) this.#stopEncoding = inWorker({ text: () => puzzle.text }, take);
    else take();
    this.#dialog.show();
  }

  #copyable(name: string, text: string, more: unknown = nothing) {
    const select = (event: Event) => (event.target as HTMLInputElement).select();
    const copy = async (event: Event) => {
      const field = (event.target as Element).previousElementSibling as HTMLElement;
      this.#copy = { text, copied: await copyText(text) };
      if (!this.#copy.copied) field.focus();
      redraw();
    };
    const shown = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_LINK)}…` : text;
    const label = say(`share.${name}`);
    const field =
      name === 'link'
        ? html`<input name=${name} readonly aria-label=${label} .value=${shown} @focus=${select}>`
        : html`<textarea name=${name} readonly aria-label=${label} .value=${shown} @focus=${select}></textarea>`;
    const isCopied = this.#copy?.copied && this.#copy.text === text;
    return html`<div class="copyable">${field}${button(isCopied ? 'share.copied' : 'share.copy', copy, name === 'link')}${more}</div>`;
  }

  #modeChoice(mode: string) {
    const choose = () => {
      [this.#mode, this.#copy] = [mode, undefined];
      redraw();
    };
    return html`<label class="tick"><input type="radio" name="mode" .checked=${mode === this.#mode} @change=${choose}>${say(`share.${mode}`)}</label>`;
  }

  #embed(view: Record<string, string>) {
    const { script, frame } = this.#embedding.snippets(this.#code, view);
    const toggled = (event: Event) => {
      this.#isEmbedding = (event.target as HTMLDetailsElement).open;
      redraw();
    };
    const wouldSpoil = isPlaying() && this.#mode !== 'play' && this.#workspace.sheet.hidden;
    const isShown = this.#isEmbedding && !wouldSpoil && (puzzle.forms?.size ?? 0) <= LARGE;
    return html`<details id="embed" ?open=${this.#isEmbedding} @toggle=${toggled}><summary>${say('share.embed')}</summary>
      ${this.#embedding.template(isShown ? this.#code : undefined, view)}
      <p class="muted">${say('share.script')}</p>
      ${this.#copyable('script', script)}
      <p class="muted">${say('share.frame')}</p>
      ${this.#copyable('frame', frame)}
    </details>`;
  }

  #content() {
    if (!this.#code) return html`<progress aria-label=${say('loading')}></progress>`;
    const view = viewOf(this.#mode);
    const link = this.#link();
    const {
      name,
      sheet: { set },
    } = this.#workspace;
    const pictureName = isSearching() ? `${name} ${puzzle.step}` : name;
    const savePage = async () => {
      this.#isUnsaved = await this.#embedding.savePage(name, this.#code, view).then(
        () => false,
        () => true,
      );
      redraw();
    };
    const peek = `${puzzle.about?.kind}.peek`;
    // Dismissing the sheet rejects.
    const send = () => offerToShare({ title: document.title, url: link });
    const chooseRoute = (isOn: boolean) => {
      this.#route = isOn;
      redraw();
    };
    return html`<fieldset>
        <legend>${say('share.opens')}</legend>
        <div class="row">${['watch', 'play', 'search', 'edit'].map((mode) => this.#modeChoice(mode))}</div>
      </fieldset>
      ${this.#copyable('link', link, 'share' in navigator ? button('share.send', send) : nothing)}
      <div class="row">
        ${link.length > LONGEST_QR ? nothing : button('share.qr', () => this.#qr.show())}
        <a href=${link.length > LONGEST_SHOWN ? nothing : link} target="_blank" ?hidden=${link.length > LONGEST_SHOWN}>${say('share.try')}</a>
        <span class="muted">${set && say('share.set', set.entries.length)}</span>
      </div>
      <p id="too-long" class="warning" ?hidden=${link.length <= LONGEST_LINK}>${say('share.long')} ${button('save.text', () => saveText(this.#workspace))}</p>
      <p id="local" class="warning" ?hidden=${!LOCAL.test(location.hostname)}>
        ${say('share.local')} <a href="docs/hosting.html">${say('share.hosting')}</a>
      </p>
      <p class="muted" ?hidden=${this.#mode !== 'play' || say(peek) === peek}>${say(peek)}</p>
      <h3>${say('save.title')}</h3>
      <div class="row">
        ${button('PNG', () => savePng(pictureName, this.#picture()))}
        ${button('SVG', () => saveSvg(pictureName, this.#picture()))}
        ${isSearching() || (isPlaying() && !this.#route) ? nothing : button('save.animated', () => saveSvg(name, { route: this.#route, animate: true }))}
        ${button('save.text', () => saveText(this.#workspace))}
        ${button('save.page', savePage)}
        ${button('save.print', () => print())}
        ${button('paper.open', () => this.#printing.show())}
        ${isSearching() ? nothing : tick(isPlaying() ? 'save.answer' : 'save.route', this.#route, chooseRoute)}
      </div>
      <p class="problem" role="alert" ?hidden=${!this.#isUnsaved}>${say('save.failed')}</p>
      ${this.#embed(view)}
      <p class="muted" role="status">${this.#copy && say(this.#copy.copied ? 'copied' : 'share.select')}</p>`;
  }
}
