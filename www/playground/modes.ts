// The choice of mode. A hidden board leaves Play only when the user has asked for its answer.

import { html } from 'lit/html.js';
import { say } from '../shared/language.js';
import { button, Dialog, segments } from '../shared/parts.js';
import { puzzle } from './puzzle.js';
import type { Workspace } from './workspace.js';

export class Modes {
  readonly dialog = new Dialog('reveal', 'reveal.title', () => this.#question());
  readonly #workspace: Workspace;
  #wanted = '';

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  choose(mode: string): void {
    this.#wanted = mode;
    if (this.#workspace.sheet.hidden && mode !== 'play') this.dialog.show();
    else puzzle.setAttribute('mode', mode);
    if (mode === 'play') puzzle.focus({ preventScroll: true });
  }

  #question() {
    const reveal = () => {
      this.dialog.close();
      this.#workspace.sheet.reveal();
      this.choose(this.#wanted);
    };
    return html`<p>${say('reveal.about', say(`mode.${this.#wanted}`))}</p>
      <div class="row">${button('reveal.keep', () => this.dialog.close(), true)}${button('reveal.show', reveal)}</div>`;
  }

  template() {
    return html`<div slot="head" id="modes" class="segments" role="group" aria-label=${say('page.modes')}>
      ${segments(['edit', 'watch', 'play', 'search'], puzzle.getAttribute('mode'), 'mode.', (mode) => this.choose(mode))}
    </div>`;
  }
}
