// The small templates that the pages' panels and dialogs are made of.

import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { say, sentence } from './language.js';
import { find, redraw } from './page.js';

export function button(key: string, action: (event: Event) => unknown, primary = false) {
  return html`<button type="button" class=${primary ? 'primary' : nothing} @click=${action}>${say(key)}</button>`;
}

export function tick(key: string, isOn: boolean, choose: (isOn: boolean) => unknown) {
  const changed = (event: Event) => choose((event.target as HTMLInputElement).checked);
  return html`<label class="tick"><input type="checkbox" .checked=${live(isOn)} @change=${changed}>${say(key)}</label>`;
}

export function segments(choices: string[], chosen: unknown, prefix: string, choose: (choice: string) => void) {
  return choices.map(
    (choice) =>
      html`<button type="button" aria-pressed=${choice === chosen} @click=${() => choose(choice)}>${say(prefix + choice)}</button>`,
  );
}

export function problem(error: unknown, id?: string) {
  return html`<p class="problem" id=${id ?? nothing} role="alert" ?hidden=${!error}>${sentence(error)}</p>`;
}

export function panel(name: string, content: unknown, toggled?: () => void) {
  return html`<details id=${name} @toggle=${toggled}><summary>${say(`${name}.title`)}</summary>${content}</details>`;
}

export function panelNamed(name: string): HTMLDetailsElement {
  return find(`#${name}`);
}

/** A modal dialog, whose content is drawn only while it is open. */
export class Dialog {
  readonly #id: string;
  readonly #title: string;
  readonly #content: () => unknown;
  #open = false;

  constructor(id: string, title: string, content: () => unknown) {
    [this.#id, this.#title, this.#content] = [id, title, content];
  }

  async show(): Promise<void> {
    this.#open = true;
    await redraw();
    find<HTMLDialogElement>(`#${this.#id}`).showModal();
  }

  close(): void {
    find<HTMLDialogElement>(`#${this.#id}`).close();
  }

  template() {
    const closed = (event: Event) => {
      this.#open = (event.target as HTMLDialogElement).open;
      redraw();
    };
    return html`<dialog id=${this.#id} aria-label=${say(this.#title)} closedby="any" @close=${closed}>
      <button type="button" class="close" aria-label=${say('page.close')} @click=${() => this.close()}>×</button>
      <h2>${say(this.#title)}</h2>
      ${this.#open ? this.#content() : nothing}
    </dialog>`;
  }
}
