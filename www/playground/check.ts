// The panel that checks an answer.

import { html } from 'lit/html.js';
import { say } from '../shared/language.js';
import { redraw, refusalOf } from '../shared/page.js';
import { panel, problem } from '../shared/parts.js';
import { puzzle } from './puzzle.js';

export class Check {
  readonly #watch: () => void;
  #refusal: unknown;

  constructor(watch: () => void) {
    this.#watch = watch;
  }

  #check(attempt: string): void {
    this.#refusal = refusalOf(() => puzzle.check(attempt));
    redraw();
  }

  template() {
    const submit = (event: Event) => {
      event.preventDefault();
      if (puzzle.getAttribute('mode') === 'search') this.#watch();
      this.#check(`${new FormData(event.target as HTMLFormElement).get('attempt')}`);
      // The verdict stands where the answer does, which may have been scrolled away.
      puzzle.scrollToAnswer();
    };
    return panel(
      'check',
      html`<form @submit=${submit} @reset=${() => this.#check('')}>
          <label class="field wide">
            <span>${say(`${puzzle.about?.kind}.attempt`)}</span>
            <textarea name="attempt" rows="2" spellcheck="false" autocapitalize="off"></textarea>
          </label>
          <div class="row">
            <button class="primary">${say('check.run')}</button>
            <button type="reset">${say('check.reset')}</button>
          </div>
        </form>
        ${problem(this.#refusal)}`,
    );
  }
}
