// The board's size and rules, and what its reader assumed.

import { html } from 'lit/html.js';
import { say } from '../shared/language.js';
import { redraw, refusalOf } from '../shared/page.js';
import { panel, panelNamed, problem } from '../shared/parts.js';
import { utter } from '../words/speaker.js';
import { fields } from './fields.js';
import { puzzle } from './puzzle.js';

export class Settings {
  #refusal: unknown;

  constructor() {
    puzzle.onBoard(() => {
      this.#refusal = undefined;
    });
  }

  readonly #change = (name: string, value: string): string | undefined => {
    this.#refusal = refusalOf(() => puzzle.set(name, value));
    panelNamed('settings').open ||= Boolean(this.#refusal);
    redraw();
    // A refused value must not stay in its field as if it were in force.
    return puzzle.forms?.settings.find((setting) => setting.name === name)?.value;
  };

  /** Each note, with the setting that changes it. */
  notes() {
    const { settings = [], notes = [] } = puzzle.forms ?? {};
    return notes.map(({ phrase, setting }) => {
      const related = settings.filter(({ name }) => name === setting);
      return html`<div class="note"><p>${utter(say, phrase)}</p>${fields(related, this.#change)}</div>`;
    });
  }

  template() {
    const settings = fields(puzzle.forms?.settings ?? [], this.#change);
    return panel('settings', html`<div class="fields">${settings}</div>${problem(this.#refusal)}`);
  }
}
