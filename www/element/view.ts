// The element's shadow tree, and how a state is shown in it.

import type { Group, Item, Prompt, State } from '../generated/types.js';
import { type Say, utter } from '../words/speaker.js';
import { arrange, assign, icon, make, setText, setValue } from './dom.js';
import fitting from './fitting.css?inline';
import { showGroups } from './groups.js';
import css from './style.css?inline';

export interface Actions {
  press(action: string, value?: number): void;
  choose(item: Item): void;
  answer(name: string, value: string): void;
}

const TRANSPORT = {
  first: 'M6 6v12M18 6l-8 6 8 6z',
  back: 'M15 6l-6 6 6 6',
  toggle: 'M8 5l11 7-11 7z',
  forward: 'M9 6l6 6-6 6',
  last: 'M18 6v12M6 6l8 6-8 6z',
};
const PAUSE = 'M8 5h1v14H8zM15 5h1v14h-1z';

let sheet: CSSStyleSheet | undefined;

export class View {
  readonly still = make('canvas');
  readonly moving = make('canvas');
  readonly board = make('div', { part: 'board', tabindex: 0, role: 'application' }, this.still, this.moving);
  readonly frame = make('div', { class: 'frame' });
  readonly link = make('a', { target: '_blank', rel: 'noopener', hidden: true });
  readonly #title = make('b');
  readonly #rule = make('span');
  readonly #toolbar = make('div', { class: 'toolbars' });
  readonly #overlay = make('div');
  readonly #remark = make('p', { class: 'remark' });
  readonly #prompt = make('input', { class: 'prompt', hidden: true });
  readonly #buttons = Object.entries(TRANSPORT).map(([name, path]) => make('button', { name }, icon(path)));
  readonly #slider = make('input', { type: 'range', min: 0 });
  readonly #counter = make('span', { class: 'counter' });
  readonly #speed = make('select');
  readonly #controls = make('div', { part: 'controls', role: 'group' });
  readonly #headline = make('p', { class: 'headline' });
  readonly #lines = make('div', { class: 'lines' });
  readonly #groups = make('div', { class: 'groups' });
  readonly #status = make('div', { part: 'status', role: 'group' }, this.#headline, this.#lines);
  readonly #side = make('div', { class: 'side' }, this.#status, make('slot', { name: 'side' }));
  readonly #live = make('div', { class: 'unseen', 'aria-live': 'polite', 'aria-atomic': 'true' });
  readonly #actions: Actions;
  #announced: string[] = [];

  constructor(root: ShadowRoot, actions: Actions) {
    this.#actions = actions;
    if (!sheet) {
      // A strict content security policy allows a constructed sheet, but no <style>.
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css + fitting);
    }
    root.adoptedStyleSheets = [sheet];
    for (const button of this.#buttons) button.onclick = () => actions.press(button.name);
    this.#slider.oninput = () => actions.press('seek', this.#slider.valueAsNumber);
    this.#speed.append(...[25, 50, 100, 200, 400, 800].map((value) => make('option', { value }, `${value / 100}×`)));
    this.#speed.onchange = () => actions.press('speed', this.speed);
    this.#controls.append(...this.#buttons, this.#slider, this.#counter, this.#speed);
    this.#status.append(make('slot', { name: 'answer' }), this.#groups);
    this.frame.append(
      make(
        'div',
        { class: 'head' },
        make('slot', { name: 'head' }),
        make('p', {}, this.#title, ' ', this.#rule),
        this.link,
      ),
      this.#toolbar,
      make('div', { class: 'stage' }, this.board, this.#overlay, this.#remark, this.#prompt),
      this.#controls,
      this.#side,
      this.#live,
    );
    root.append(this.frame);
    this.reset();
  }

  /** In percent. */
  get speed(): number {
    return Number(this.#speed.value);
  }

  /** Back to how a new board starts. */
  reset(): void {
    this.#speed.value = '100';
    this.#announced = [];
  }

  /** Shows nothing, until the next state or error. */
  hide(): void {
    this.frame.removeAttribute('data-mode');
  }

  showError(message: string, say: Say): void {
    assign(this.frame, { 'data-mode': 'error', lang: say('language') });
    setText(this.#headline, say('error'));
    this.#lines.replaceChildren(make('p', {}, message));
    for (const part of [this.#title, this.#rule, this.#toolbar, this.#groups]) part.replaceChildren();
  }

  show(state: State, mode: string, say: Say): void {
    const { report } = state;
    assign(this.frame, { 'data-mode': mode, 'data-zoomed': state.zoomed, lang: say('language') });
    setText(this.#title, state.title);
    setText(this.#rule, say(`${state.kind}.rule`));
    setText(this.link, say('open'));
    assign(this.board, { 'aria-label': say('board', [state.kind, []]), 'aria-description': say(`keys.${mode}`) });
    assign(this.#status, { 'aria-label': say('status') });
    setText(this.#headline, utter(say, report.headline));
    const lines = report.lines.map((line, position) => {
      const paragraph = this.#lines.children[position] ?? make('p');
      setText(paragraph, utter(say, line));
      return paragraph;
    });
    arrange(this.#lines, lines);
    const place = ({ style }: Group) => ({ toolbar: this.#toolbar, overlay: this.#overlay })[style] ?? this.#groups;
    for (const parent of [this.#toolbar, this.#overlay, this.#groups]) {
      const groups = report.groups.filter((group) => place(group) === parent);
      showGroups(parent, groups, say, this.#actions.choose);
    }
    // With no button in it, the keyboard needs another way to scroll it.
    assign(this.#side, { tabindex: this.#groups.querySelector('button') ? null : 0 });
    this.remark(utter(say, state.remark));
    this.#showControls(state, say);
    this.#showPrompt(state.prompt, say);
  }

  remark(text: string): void {
    setText(this.#remark, text);
  }

  /** Tells a screen reader what is new. With `quietly`, it only notes what is there. */
  announce(state: State, say: Say, quietly: boolean): void {
    const { headline, lines, counter } = state.report;
    const phrases = [state.remark ?? state.spoken, headline, ...lines, state.step ? counter : null];
    const facts = phrases.map((phrase) => utter(say, phrase));
    const sentences = facts.filter((fact) => fact && !this.#announced.includes(fact));
    this.#announced = facts;
    if (!quietly && sentences.length) setText(this.#live, sentences.join('. '));
  }

  #showControls({ step, steps, playing, report }: State, say: Say): void {
    assign(this.#controls, { 'aria-label': say('controls') });
    for (const button of this.#buttons) {
      const toggle = button.name === 'toggle';
      const label = say(toggle ? (playing ? 'pause' : 'play') : button.name);
      assign(button, { 'aria-label': label, title: label, 'aria-disabled': steps ? null : 'true' });
      if (toggle) assign(button.querySelector('path') as Element, { d: playing ? PAUSE : TRANSPORT.toggle });
    }
    const position = say('step', step, steps);
    assign(this.#slider, { max: steps, 'aria-label': say('timeline'), 'aria-valuetext': position, title: position });
    setValue(this.#slider, `${step}`);
    assign(this.#speed, { 'aria-label': say('speed') });
    setText(this.#counter, utter(say, report.counter) || position);
  }

  #showPrompt(prompt: Prompt | null, say: Say): void {
    const input = this.#prompt;
    if (!prompt || !input.hidden) return;
    assign(input, { hidden: false, 'aria-label': utter(say, prompt.label) });
    input.style.left = `clamp(80px, ${prompt.x}px, 100% - 80px)`;
    input.style.top = `clamp(20px, ${prompt.y}px, 100% - 20px)`;
    input.value = prompt.value;
    input.onblur = () => {
      input.hidden = true;
      if (input.value === prompt.value) this.#actions.press('pause');
      else this.#actions.answer(prompt.name, input.value);
    };
    input.onkeydown = (event) => {
      event.stopPropagation();
      if (event.key === 'Escape') input.value = prompt.value;
      // Enter also confirms a word in an input method, which must not end the label.
      if (['Enter', 'Escape'].includes(event.key) && !event.isComposing) this.board.focus({ preventScroll: true });
    };
    input.focus({ preventScroll: true });
    input.select();
  }
}
