// What the small pages have in common: how they start, their heading, and the links to the rest of the site.

import { html, render } from 'lit/html.js';
import { loadCore } from '../api/core.js';
import { parameter } from './address.js';
import { FullPuzzle } from './full-puzzle.js';
import icon from './icon.svg?inline';
import { languageChoice, say, speak, usualLanguage } from './language.js';
import { drawWith, find } from './page.js';
import { button } from './parts.js';

const PAGES = {
  'index.html': 'site.playground',
  'play.html': 'site.daily',
  'draw.html': 'site.draw',
  'judge.html': 'site.judge',
  'tutorial.html': 'page.learn',
  'docs/playground.html': 'help.manual',
};

export function otherPages() {
  const here = location.pathname.split('/').pop() || 'index.html';
  const links = Object.entries(PAGES).filter(([address]) => address !== here);
  return html`<div class="row">${links.map(([address, name]) => html`<a href=${address}>${say(name)}</a>`)}</div>`;
}

export function mark(address: string, label: string) {
  return html`<a class="mark" href=${address} aria-label=${label}><img src=${icon} alt="" width="28" height="28"></a>`;
}

/** The page's name beside the mark, which leads to the playground. */
export function heading(name: string) {
  return html`${mark('index.html', say('site.playground'))}<h1>${name}</h1>`;
}

function footer() {
  return html`${otherPages()}${languageChoice()}<small ?hidden=${say('language') === 'en'}>${say('help.translated')}</small>`;
}

/** Loads the core and the words, and then keeps the body drawn with the template that `begin` gives. */
export async function startPage(begin: () => () => unknown): Promise<void> {
  find<HTMLLinkElement>('[rel=icon]').href = icon;
  const [loading] = await Promise.allSettled([loadCore(), speak(parameter('lang') ?? usualLanguage())]);
  if (loading.status === 'rejected') {
    const starting = find('#starting');
    starting.replaceChildren();
    render(html`<p>${say('site.failed')}</p>${button('error.retry', () => location.reload())}`, starting);
    return;
  }
  customElements.define('path-puzzle', FullPuzzle);
  const content = begin();
  drawWith(() => render(html`${content()}<footer>${footer()}</footer>`, document.body));
  document.body.classList.add('ready');
}
