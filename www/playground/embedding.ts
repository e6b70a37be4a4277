// Share's panel for embedding: the choices that make a figure, its preview, and the snippets that give it.

import { keyed } from 'lit/directives/keyed.js';
import { html, nothing } from 'lit/html.js';
import { home } from '../shared/address.js';
import { download } from '../shared/files.js';
import { say } from '../shared/language.js';
import { redraw } from '../shared/page.js';
import { tick } from '../shared/parts.js';
import { puzzle } from './puzzle.js';

const LISTS = {
  show: ['title', 'tools', 'controls', 'status', 'pseudocode', 'queue', 'comparison'],
  layers: ['route', 'coordinates', 'graph', 'tree'],
};
const OF_SEARCHES = ['pseudocode', 'queue', 'comparison', 'tree'];
/** A frame cannot take its height from its board. */
const FRAME_HEIGHT = 520;

type Attributes = Record<string, string>;

function escaped(text: string): string {
  return text.replace(/[&<>"'{}]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}

const title = () => escaped(puzzle.about?.title || say(puzzle.about?.kind ?? ''));

export class Embedding {
  /** Only the choices that the user has made. */
  #chosen: Attributes = {};
  #height = '';

  /** The chosen attributes that apply to a mode. */
  #attributes(view: Attributes): Attributes {
    const { from, to, ...always } = this.#chosen;
    const all = Object.entries({ ...view, ...always, ...(view.mode !== 'play' && { from, to }) });
    return Object.fromEntries(all.filter((entry): entry is [string, string] => entry[1] !== undefined));
  }

  #tag(attributes: Attributes): string {
    const written = Object.entries(attributes).map(([name, value]) => `${name}="${escaped(value)}"`);
    const style = this.#height && ` style="display:block;height:${this.#height}px"`;
    return `<path-puzzle ${written.join(' ')}${style}>${title()}</path-puzzle>`;
  }

  /** `view` holds the mode, and for a search its algorithm, step, layers and quiz. */
  snippets(code: string, view: Attributes): Record<'script' | 'frame', string> {
    const attributes = this.#attributes(view);
    // A tag speaks its page's language, but a frame has to be told.
    const language = say('language') === 'en' ? '' : `&lang=${say('language')}`;
    const address = escaped(`${home()}?embed&${new URLSearchParams(attributes)}${language}#${code}`);
    const size = `width="100%" height="${this.#height || FRAME_HEIGHT}"`;
    return {
      script: `<script type="module" src="${escaped(new URL('element.js', home()).href)}"></script>\n${this.#tag({ code, ...attributes, playground: home() })}`,
      frame: `<iframe src="${address.replaceAll('&#38;', '&amp;')}" title="${title()}" ${size} frameborder="0" loading="lazy" allow="clipboard-write"></iframe>`,
    };
  }

  /** Saves one file that holds the figure and the element, and works with no server. */
  async savePage(name: string, code: string, view: Attributes): Promise<void> {
    const response = await fetch(new URL('standalone.js', home()));
    if (!response.ok) throw new Error(response.statusText);
    const page = `<!doctype html>
<html lang="${say('language')}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title()}</title>
<body style="max-width:900px;margin:16px auto;padding:0 8px">
${this.#tag({ code, ...this.#attributes(view) })}
<script>${await response.text()}</script>
</html>
`;
    download(new Blob([page], { type: 'text/html' }), `${name}.html`);
  }

  #choose(name: string, value: string | undefined): void {
    if (value === undefined) delete this.#chosen[name];
    else this.#chosen[name] = value;
    redraw();
  }

  #list(name: keyof typeof LISTS, { mode, ...view }: Attributes) {
    const offered = LISTS[name].filter((item) => mode === 'search' || !OF_SEARCHES.includes(item));
    const ofMode = name === 'show' ? offered : mode === 'search' ? ['route', 'coordinates'] : ['route'];
    const usual = view[name]?.split(' ') ?? ofMode;
    const ticked = this.#chosen[name]?.split(' ') ?? usual;
    const toggle = (item: string) => {
      const now = offered.filter((other) => (other === item) !== ticked.includes(other)).join(' ');
      // Left to itself, a narrow search drops some of its parts, so a choice of them all is written out.
      const isUsual = now === usual.join(' ') && !(name === 'show' && mode === 'search');
      this.#choose(name, isUsual ? undefined : now || (name === 'show' ? 'board' : ''));
    };
    const ticks = offered.map((item) => tick(`embed.${item}`, ticked.includes(item), () => toggle(item)));
    return html`<fieldset><legend>${say(`embed.${name}`)}</legend><div class="row">${ticks}</div></fieldset>`;
  }

  #number(name: string, value: string | undefined, choose: (value: string) => void) {
    const typed = ({ target }: Event) => {
      const { value, validity } = target as HTMLInputElement;
      if (validity.valid) choose(value);
      redraw();
    };
    return html`<label class="field"><span>${say(`embed.${name}`)}</span>
      <input type="number" min=${name === 'height' ? 60 : 0} placeholder=${say('embed.auto')} value=${value ?? ''} @input=${typed}></label>`;
  }

  /** With no `code` there is no preview. */
  template(code: string | undefined, view: Attributes) {
    const attributes = this.#attributes(view);
    const step = (name: string) =>
      this.#number(name, this.#chosen[name], (value) => this.#choose(name, value || undefined));
    const height = this.#number('height', this.#height, (value) => {
      this.#height = value;
    });
    const { mode, algorithm, show, layers, from, to, quiz } = attributes;
    const preview = html`<path-puzzle .code=${code} .mode=${mode} .algorithm=${algorithm} step=${attributes.step ?? nothing}
      .show=${show} .layers=${layers} .from=${from} .to=${to} .quiz=${quiz} .words=${puzzle.words} playground=${home()}
      .style=${this.#height && `height: ${this.#height}px`}></path-puzzle>`;
    return html`${this.#list('show', view)}${this.#list('layers', view)}
      <div class="numbers">${mode === 'play' ? nothing : [step('from'), step('to')]}${height}</div>
      ${code ? keyed(mode, preview) : nothing}`;
  }
}
