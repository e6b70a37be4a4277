// The element's shadow tree: a state, or an error, laid out in words and buttons.

import { html, nothing, render } from 'lit/html.js';
import type { Mode, State, Style } from '../generated/embed.js';
import { explain, type Say, speaker, utter } from '../words/speaker.js';
import { controls } from './controls.js';
import fitting from './fitting.css?inline';
import { groups, type Press } from './groups.js';
import { showPrompt } from './prompt.js';
import css from './style.css?inline';

/** With neither a state nor a failure, the board is on its way. */
export interface Shown {
  say: Say;
  mode: Mode;
  state?: State;
  failure?: Failure;
  /** The address that opens the board in the playground. */
  link?: string;
  /** Stands in for the state's own remark. */
  remark?: string;
}

export interface Failure {
  error: unknown;
  /** Set where another try may do better. */
  retry?: () => void;
}

let sheet: CSSStyleSheet | undefined;

function answer({ state, failure, say }: Shown) {
  const problem = failure && (failure.error ? explain(say, failure.error) : say('empty'));
  const lines = problem ? [problem] : (state?.report.lines ?? []).map((line) => utter(say, line));
  return html`<p class="headline">${failure ? say('error') : utter(say, state?.report.headline ?? null)}</p>
    <div class="lines">${lines.map((line) => html`<p>${line}</p>`)}</div>
    ${failure?.retry && html`<button class="retry" @click=${failure.retry}>${say('error.retry')}</button>`}`;
}

function frame(shown: Shown, press: Press) {
  const { say, mode, state, failure, link } = shown;
  const placed = (...styles: Style[]) => state?.report.groups.filter(({ style }) => styles.includes(style)) ?? [];
  const [toolbars, beside] = [placed('toolbar'), placed('buttons', 'chips', 'list', 'code')];
  const remark = shown.remark ?? utter(say, state?.remark ?? null);
  // With no button in the side, the keyboard needs another way to scroll it.
  const hasButton = beside.some(({ items }) => items.some(({ action }) => action));
  return html`<div class="frame" lang=${say('language')} data-mode=${failure ? 'error' : state ? mode : nothing}
    ?data-zoomed=${state?.zoomed}>
    <div class="head">
      <slot name="head"></slot>
      <p>${state?.title ? html`<b>${state.title}</b>` : nothing} <span>${state && say(`${state.kind}.rule`)}</span></p>
      ${link && html`<a href=${link} target="_blank" rel="noopener">${say('open')}</a>`}
    </div>
    <div class="toolbars" ?hidden=${!toolbars.length}>${groups(toolbars, say, press)}</div>
    <div class="stage">
      <div part="board" tabindex="0" role="application" aria-label=${say('board', [state?.kind ?? '', []])}
        aria-description=${say(`keys.${mode}`)}><canvas></canvas><canvas></canvas></div>
      ${groups(placed('overlay'), say, press)}
      <p class="remark" ?hidden=${!remark}>${remark}</p>
      <input class="prompt" dir="auto" autocomplete="off" hidden>
    </div>
    ${state && controls(state, say, press)}
    <div class="side" tabindex=${hasButton ? nothing : 0}>
      <div part="status" role="group" aria-label=${say('status')}>
        ${answer(shown)}
        <slot name="answer"></slot>
        <div class="groups">${groups(beside, say, press)}</div>
      </div>
      <slot name="side"></slot>
    </div>
    ${state || failure ? nothing : html`<p class="loading">${say('loading')}</p>`}
    <div class="unseen" aria-live="polite" aria-atomic="true"></div>
  </div>`;
}

export class View {
  readonly #root: ShadowRoot;
  readonly #press: Press;
  /** What a screen reader has been told, or need not be. */
  #announced: string[] = [];

  constructor(root: ShadowRoot, press: Press) {
    [this.#root, this.#press] = [root, press];
    if (!sheet) {
      // A strict content security policy allows a constructed sheet, but no <style>.
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css + fitting);
    }
    root.adoptedStyleSheets = [sheet];
    this.show({ say: speaker(), mode: 'watch' });
  }

  get frame(): HTMLElement {
    return this.#find('.frame');
  }

  get board(): HTMLElement {
    return this.#find('[part=board]');
  }

  show(shown: Shown): void {
    render(frame(shown, this.#press), this.#root);
    const leave = () => this.board.focus({ preventScroll: true });
    showPrompt(this.#find('.prompt'), shown.state?.prompt ?? null, shown.say, this.#press, leave);
  }

  /** Tells a screen reader what is new. With `quietly`, it only notes what is there. */
  announce(state: State, say: Say, quietly: boolean): void {
    const { headline, lines } = state.report;
    const phrases = [state.remark ?? state.spoken, headline, ...lines, state.step ? state.counter : null];
    const facts = phrases.map((phrase) => utter(say, phrase));
    const sentences = facts.filter((fact) => fact && !this.#announced.includes(fact));
    this.#announced = facts;
    if (!quietly && sentences.length) this.#find('[aria-live]').textContent = sentences.join('. ');
  }

  #find<E extends Element>(selector: string): E {
    return this.#root.querySelector(selector) as E;
  }
}
