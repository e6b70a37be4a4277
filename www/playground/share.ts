// The share dialog: a link, snippets to embed, and files.

import { html, nothing } from 'lit/html.js';
import type { SvgOptions } from '../generated/full.js';
import { home } from '../shared/address.js';
import { copyText } from '../shared/files.js';
import { savePng, saveSvg, saveText, startPrinting } from './export.js';
import { puzzle, redraw, say } from './page.js';
import { button, Dialog } from './parts.js';
import type { Workspace } from './workspace.js';

/** Chat apps cut messages at 2,000 characters. */
const LONGEST_LINK = 1900;
const HEIGHT = 520;
const LOCAL = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;

const isPlaying = () => puzzle.getAttribute('mode') === 'play';

function escaped(text: string): string {
  return text.replace(/[&<>"'{}]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}

/** The ways to hand on a board that opens in `mode`. */
function handouts(code: string, mode: string): Record<'link' | 'script' | 'frame', string> {
  const parameters: Record<string, string> = { mode };
  if (mode === 'search' && puzzle.getAttribute('mode') === 'search') {
    const algorithm = puzzle.getAttribute('algorithm');
    Object.assign(parameters, algorithm && { algorithm }, puzzle.step > 0 && { step: `${puzzle.step}` });
  }
  const query = new URLSearchParams(parameters);
  const title = escaped(puzzle.about?.title || say(puzzle.about?.kind ?? ''));
  const attributes = Object.entries({ code, ...parameters, playground: home() }).map(
    ([name, value]) => `${name}="${escaped(value)}"`,
  );
  // A link opens in its reader's language, and a tag in its page's. Only a frame has to be told.
  const language = say('language') === 'en' ? '' : `&lang=${say('language')}`;
  const framed = escaped(`${home()}?embed&${query}${language}#${code}`).replaceAll('&#38;', '&amp;');
  return {
    link: `${home()}${`${query}` === 'mode=edit' ? '' : `?${query}`}#${code}`,
    script: [
      `<script type="module" src="${escaped(new URL('element.js', home()).href)}"></script>`,
      `<path-puzzle ${attributes.join(' ')} style="display:block;height:${HEIGHT}px">${title}</path-puzzle>`,
    ].join('\n'),
    frame: `<iframe src="${framed}" title="${title}" width="100%" height="${HEIGHT}" frameborder="0" loading="lazy"></iframe>`,
  };
}

export class Share {
  readonly dialog = new Dialog('share', 'page.share', () => this.#content());
  readonly #workspace: Workspace;
  #code = '';
  #mode = 'edit';
  #route = false;
  /** The last text that the user tried to copy, and whether that worked. */
  #copy: { text: string; copied: boolean } | undefined;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    startPrinting(() => this.#picture());
    // A tick made for one board, or before a game, does not ask for this answer.
    const forget = () => {
      this.#route &&= !isPlaying();
    };
    puzzle.onMode(forget);
    puzzle.onBoard(forget);
  }

  #picture(): SvgOptions {
    return { route: this.#route, mode: isPlaying() && !this.#route ? 'play' : 'watch' };
  }

  show(): void {
    [this.#code, this.#mode, this.#copy] = [puzzle.code, puzzle.getAttribute('mode') ?? 'edit', undefined];
    this.dialog.show();
  }

  #copyable(name: string, text: string, more: unknown = nothing) {
    const select = (event: Event) => (event.target as HTMLInputElement).select();
    const copy = async (event: Event) => {
      const field = (event.target as Element).previousElementSibling as HTMLElement;
      this.#copy = { text, copied: await copyText(text) };
      if (!this.#copy.copied) field.focus();
      redraw();
    };
    const label = say(`share.${name}`);
    const field =
      name === 'link'
        ? html`<input name=${name} readonly aria-label=${label} .value=${text} @focus=${select}>`
        : html`<textarea name=${name} readonly aria-label=${label} .value=${text} @focus=${select}></textarea>`;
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

  #content() {
    const { link, script, frame } = handouts(this.#code, this.#mode);
    const { name } = this.#workspace;
    const peek = `${puzzle.about?.kind}.peek`;
    // Dismissing the sheet rejects.
    const send = () => navigator.share({ title: document.title, url: link }).catch(() => {});
    const tick = (event: Event) => {
      this.#route = (event.target as HTMLInputElement).checked;
      redraw();
    };
    return html`<fieldset>
        <legend>${say('share.opens')}</legend>
        <div class="row">${['watch', 'play', 'search', 'edit'].map((mode) => this.#modeChoice(mode))}</div>
      </fieldset>
      ${this.#copyable('link', link, 'share' in navigator ? button('share.send', send) : nothing)}
      <p id="too-long" class="warning" ?hidden=${link.length <= LONGEST_LINK}>${say('share.long')} ${button('save.text', () => saveText(name))}</p>
      <p id="local" class="warning" ?hidden=${!LOCAL.test(location.hostname)}>
        ${say('share.local')} <a href="docs/hosting.html">${say('share.hosting')}</a>
      </p>
      <p class="muted" ?hidden=${this.#mode !== 'play' || say(peek) === peek}>${say(peek)}</p>
      <h3>${say('save.title')}</h3>
      <div class="row">
        ${button('PNG', () => savePng(name, this.#picture()))}
        ${button('SVG', () => saveSvg(name, this.#picture()))}
        ${isPlaying() && !this.#route ? nothing : button('save.animated', () => saveSvg(name, { route: this.#route, animate: true }))}
        ${button('save.text', () => saveText(name))}
        ${button('save.print', () => print())}
        <label class="tick"><input type="checkbox" .checked=${this.#route} @change=${tick}>${say(isPlaying() ? 'save.answer' : 'save.route')}</label>
      </div>
      <h3>${say('share.embed')}</h3>
      <p class="muted">${say('share.script')}</p>
      ${this.#copyable('script', script)}
      <p class="muted">${say('share.frame')}</p>
      ${this.#copyable('frame', frame)}
      <p class="muted" role="status">${this.#copy && say(this.#copy.copied ? 'copied' : 'share.select')}</p>`;
  }
}
