// The element's shadow tree: a state, or an error, laid out in words and buttons.

import { html, nothing, render } from 'lit/html.js';
import type { Group, Mode, State, Style } from '../generated/embed.js';
import { explain, type Say, speaker, utter } from '../words/speaker.js';
import { controls } from './controls.js';
import { arrange, offerMore, trim } from './figure.js';
import fitting from './fitting.css?inline';
import groupStyles from './groups.css?inline';
import { groups, isQueue, type Press } from './groups.js';
import { withoutMarks, withPlaces } from './places.js';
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
  /** The names of the parts to show. With none, all that fit. */
  show?: string | null;
}

export interface Failure {
  error: unknown;
  /** Set where another try may do better. */
  retry?: () => void;
}

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** The part that `show` knows a group as. */
function partOf(group: Group): string {
  if (isQueue(group)) return 'queue';
  const byName = {
    'search.code': 'pseudocode',
    'legs.order': 'queue',
    'search.work': 'comparison',
  };
  const byStyle = { toolbar: 'tools', buttons: 'controls', overlay: 'controls' };
  return Reflect.get(byName, group.name) ?? Reflect.get(byStyle, group.style) ?? 'status';
}

function answer({ state, failure, say }: Shown) {
  const problem = failure && (failure.error ? explain(say, failure.error) : say('empty'));
  const lines = problem ? [problem] : (state?.report.lines ?? []).map((line) => utter(say, line));
  return html`<p class="headline">${failure ? say('error') : utter(say, state?.report.headline ?? null)}</p>
    <div class="lines">${lines.map((line) => html`<p>${withPlaces(line, state?.pointed)}</p>`)}</div>
    ${failure?.retry && html`<button class="retry" @click=${failure.retry}>${say('error.retry')}</button>`}`;
}

function frame(shown: Shown, press: Press, isPage: boolean) {
  const { say, mode, state, failure, link } = shown;
  const shows = (part: string) => Boolean(failure) || (shown.show?.toLowerCase().includes(part) ?? true);
  const placed = (...styles: Style[]) =>
    state?.report.groups.filter((group) => styles.includes(group.style) && shows(partOf(group))) ?? [];
  const [toolbars, beside] = [placed('toolbar'), placed('buttons', 'chips', 'list', 'code')];
  const remark = shown.remark ?? utter(say, state?.remark ?? null);
  // With no button in the side, the keyboard needs another way to scroll it.
  const hasButton = beside.some(({ items }) => items.some(({ action }) => action));
  return html`<div class="sizer"></div><div class="frame" lang=${say('language')} data-mode=${failure ? 'error' : state ? mode : nothing}
    ?data-draggable=${state?.draggable} ?data-bare=${!isPage && !['title', 'tools', 'controls', 'status'].some(shows) && !beside.length}>
    <div class="head" ?hidden=${!shows('title')}>
      <slot name="head"></slot>
      <p>${state?.title ? html`<b>${state.title}</b>` : nothing} <span>${state && say(`${state.kind}.rule`)}</span></p>
      ${link && html`<a href=${link} target="_blank" rel="noopener">${say('open')}</a>`}
    </div>
    <div class="toolbars" ?hidden=${!toolbars.length}>${groups(toolbars, say, press)}</div>
    <div class="stage">
      <div part="board" tabindex="0" role="application" aria-label=${say('board', [state?.kind ?? '', []])}
        aria-description=${say(`keys.${mode}`)}><canvas></canvas><canvas></canvas></div>
      ${groups(placed('overlay'), say, press)}
      <p class="remark" ?hidden=${!remark}>${withPlaces(remark, state?.pointed)}</p>
      <input class="prompt" dir="auto" autocomplete="off" hidden>
    </div>
    ${state && shows('controls') ? controls(state, say, press) : nothing}
    <div class="side" ?hidden=${!isPage && !shows('status') && !beside.length} tabindex=${isPage && !hasButton ? 0 : nothing}>
      <div part="status" role="group" aria-label=${say('status')}>
        ${shows('status') ? answer(shown) : nothing}
        <slot name="answer"></slot>
        <div class="groups">${groups(beside, say, press, state?.pointed)}</div>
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
  /** All that the figure was last arranged for. */
  #arranged = '';

  constructor(root: ShadowRoot, press: Press) {
    [this.#root, this.#press] = [root, press];
    this.restyle();
    this.show({ say: speaker(), mode: 'watch' });
  }

  restyle(): void {
    const page = this.#root.ownerDocument;
    if (!page.defaultView) return;
    // A strict content security policy allows a constructed sheet, but no <style>.
    const sheet = sheets.get(page) ?? new page.defaultView.CSSStyleSheet();
    if (!sheets.has(page)) sheet.replaceSync(css + groupStyles + fitting);
    sheets.set(page, sheet);
    this.#root.adoptedStyleSheets = [sheet];
  }

  get frame(): HTMLElement {
    return this.#find('.frame');
  }

  get board(): HTMLElement {
    return this.#find('[part=board]');
  }

  get status(): HTMLElement {
    return this.#find('[part=status]');
  }

  show(shown: Shown): void {
    const isPage = this.#root.host.hasAttribute('dedicated');
    render(frame(shown, this.#press, isPage), this.#root);
    const offer = () => offerMore(this.frame, shown.state?.report.groups ?? [], shown.say, this.#press);
    offer();
    if (!isPage && this.#fit(shown)) offer();
    const leave = () => this.board.focus({ preventScroll: true });
    showPrompt(this.#find('.prompt'), shown.state?.prompt ?? null, shown.say, this.#press, leave);
  }

  /** Tells a screen reader what is new. With `quietly`, it only notes what is there. */
  announce(state: State, say: Say, quietly: boolean): void {
    const { headline, lines } = state.report;
    const phrases = [state.remark ?? state.spoken, headline, ...lines, state.step ? state.counter : null];
    const facts = phrases.map((phrase) => withoutMarks(utter(say, phrase)));
    const sentences = facts.filter((fact) => fact && !this.#announced.includes(fact));
    this.#announced = facts;
    const spoken = sentences.map((sentence) => (/\p{Term}$/u.test(sentence) ? sentence : `${sentence}.`)).join(' ');
    if (quietly || spoken) this.#find('[aria-live]').textContent = quietly ? '' : spoken;
  }

  /** Says whether there was a figure to fit. */
  #fit({ state, mode, show, say }: Shown): boolean {
    const { frame } = this;
    if (!state || !frame.offsetWidth) {
      if (frame.dataset.mode === 'error') frame.className = 'frame';
      this.#arranged = '';
      return false;
    }
    // The layout stays as it is from step to step.
    const groups = state.report.groups.filter(({ style }) => style === 'buttons').length;
    const key = () =>
      `${[frame.offsetWidth, frame.offsetHeight, state.kind, state.title, state.shape, groups, mode, show, say('language')]}`;
    if (this.#arranged !== key()) arrange(frame, this.#find('.sizer'), state.shape, typeof show === 'string');
    this.#arranged = key();
    trim(frame);
    return true;
  }

  #find<E extends Element>(selector: string): E {
    return this.#root.querySelector(selector) as E;
  }
}
