// <path-puzzle>: its attributes, properties and life.

import type { Item, Solution, State } from '../generated/types.js';
import type { Stage } from '../generated/whole.js';
import { type Say, speaker, tableFor, type Words } from '../words/speaker.js';
import type { Core, Need } from './core.js';
import { assign, copyText, make } from './dom.js';
import { Frames } from './frames.js';
import { listen, random } from './input.js';
import { fetchText, parsed, type Source, textIn } from './source.js';
import { View } from './view.js';

const MODES: Need[] = ['watch', 'edit', 'play', 'search'];
/** A longer text is copied out of the core only when the user pauses. */
const LONG_TEXT = 100_000;

// Documentation sites import this module on the server, which has no HTMLElement.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

export class PathPuzzle extends Base {
  /** @internal */
  static core: Core;
  static observedAttributes = 'code src kind mode algorithm step autoplay theme lang playground class style'.split(' ');

  #resolve: (() => void) | undefined;
  #ready = Promise.resolve();
  readonly #view: View;
  readonly #frames: Frames;
  readonly #watcher = new MutationObserver(() => this.#inline() && this.#open());
  #source: Source = {};
  /** Counts openings, so that a slow one cannot overtake a later one. */
  #opening = 0;
  #started = false;
  #loaded = false;
  #stage: Stage | undefined;
  /** Holds the user's undo history while the whole build shows a mode that the editor's lacks. */
  #editor: Stage | undefined;
  /** Whether the stage only stands in, until a build with the mode has arrived. */
  #waiting = false;
  #state: State | undefined;
  /** Whether the stage has been used since the state was read. */
  #behind = false;
  #problem: string | undefined;
  #result: Solution | null | undefined;
  #keeping = 0;
  /** What was asked for before there was a board. */
  #wishes: [action: string, value: number][] = [];
  #table: Words = {};
  #words: Words | undefined;
  #say: Say = speaker();

  constructor() {
    super();
    this.#renew();
    this.#view = new View(this.attachShadow({ mode: 'open' }), {
      press: (action, value = 0) => this.press(action, value),
      choose: (item) => this.#choose(item),
      answer: (name, value) => this.use((stage) => stage.answer(name, value)),
    });
    this.#frames = new Frames(this, this.#view, {
      call: (action) => this.call(action),
      refresh: () => this.#refresh(),
    });
    listen(this.#view, {
      mode: () => this.#mode(),
      dedicated: () => this.hasAttribute('dedicated'),
      zoomable: () => Boolean(this.#state?.report.groups.some(({ name }) => name === 'zoom')),
      use: (action, soon) => this.use(action, soon),
      catchUp: () => this.catchUp(),
      hover: (action) => this.call(action) && this.repaint(),
    });
  }

  /** Resolves once the board, or its error, is shown, and is renewed while a file or code loads. It never rejects. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  /** The board in its own notation. */
  get text(): string {
    return this.call((stage) => stage.text()) ?? this.#source.text ?? (this.#inline() ? textIn(this) : '');
  }

  set text(text: string) {
    this.#open({ text: `${text}` });
  }

  /** The board as a link code. */
  get code(): string {
    return this.call((stage) => stage.code()) ?? this.#source.code ?? '';
  }

  set code(code: string) {
    this.#open({ code: `${code}` });
  }

  /** What `solve` gives for the board, or `null` without a finished board. */
  get result(): Solution | null {
    this.#result ??= this.call((stage) => stage.result()) ?? null;
    return this.#result;
  }

  get step(): number {
    return this.call((stage) => stage.step()) ?? 0;
  }

  set step(step: number) {
    this.press('seek', Math.min(Math.max(Number(step) || 0, 0), 2 ** 32 - 1));
  }

  get stepCount(): number {
    return this.call((stage) => stage.steps()) ?? 0;
  }

  /** The host's own language table. It may be partial. */
  get words(): Words | undefined {
    return this.#words;
  }

  set words(words: Words | undefined) {
    this.#words = words;
    this.#translate();
  }

  play(): void {
    this.press('play');
  }

  pause(): void {
    this.press('pause');
  }

  /** @internal */
  async connectedCallback(): Promise<void> {
    if (this.#started) return;
    this.#started = true;
    // A script may have set properties before the element was defined.
    for (const name of ['words', 'code', 'text', 'step'].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#watcher.observe(this, { childList: true, characterData: true, subtree: true });
    try {
      await parsed();
      await Promise.all([PathPuzzle.core.load(this.#mode()), this.#chooseLanguage()]);
    } catch (error) {
      return this.#fail(error);
    }
    if (this.#started && !this.#loaded) {
      this.#loaded = true;
      await this.#open();
    }
  }

  /** @internal */
  disconnectedCallback(): void {
    // A move is a removal followed at once by an insertion, and changes nothing.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.catchUp();
      if (this.#state?.step && this.#mode() !== 'play') this.#wishes = [['seek', this.step]];
      if (this.#keeping) this.#keep();
      this.#close();
      if (this.#loaded) this.#shown();
      this.#watcher.disconnect();
      this.#started = this.#loaded = false;
    });
  }

  /** @internal */
  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === 'code' || name === 'src') {
      const [code, src] = ['code', 'src'].map((name) => this.getAttribute(name) ?? undefined);
      const source = code !== undefined && (name === 'code' || src === undefined) ? { code } : { src };
      // Among the first attributes `code` wins, and a property set earlier wins over both.
      if (this.#started || this.#source.text === undefined) this.#open(this.#started || !code ? source : { code });
    } else if (!this.#loaded || (value === old && name !== 'step')) return;
    else if (name === 'kind') this.#source.edited || this.#open();
    else if (name === 'lang') this.#chooseLanguage();
    else if (name === 'step') this.step = Number(value);
    else if (name === 'autoplay') this.press(value === null || this.#frames.calm ? 'pause' : 'play');
    else if (['theme', 'class', 'style'].includes(name)) this.#stage && this.#frames.fit();
    else if (name === 'playground') this.#showLink();
    else this.#changeMode();
  }

  /** @internal The latest state of the board, if one is shown. */
  get state(): State | undefined {
    return this.#state;
  }

  /** @internal Calls the stage. Should the core trap, the last good board is opened afresh. */
  call<T>(action: (stage: Stage) => T): T | undefined {
    try {
      return this.#stage && action(this.#stage);
    } catch (error) {
      if (error instanceof Error && 'code' in error) throw error;
      const again = !this.#state?.edits && performance.now() - this.#recovered < 1000;
      [this.#stage, this.#recovered] = [undefined, performance.now()];
      if (again) this.#fail(error);
      else this.#open();
      return undefined;
    }
  }

  #recovered = Number.NEGATIVE_INFINITY;

  /** @internal Calls the stage with something that may change it. */
  use<T>(action: (stage: Stage) => T, soon = false): T | undefined {
    if (!this.#stage) return undefined;
    const outcome = this.call(action);
    this.#result = undefined;
    if (outcome !== null) this.#frames.request(soon);
    this.#behind = true;
    if (!soon) this.#refresh();
    return outcome;
  }

  /** @internal Reports now what was to follow the next picture. */
  catchUp(): void {
    if (this.#behind) this.#refresh();
  }

  /** @internal */
  press(action: string, value = 0): void {
    if (this.#stage && (!this.#waiting || action === 'speed'))
      this.use((stage) => stage.press(action, value, random()));
    else this.#wishes.push([action, value]);
  }

  /** @internal */
  repaint(): void {
    this.#frames.request();
  }

  /** @internal Called when a board has been opened, and whenever the interface has been refreshed. */
  protected updated(_opened: boolean): void {}

  /** Makes `ready` a new promise, unless it is still pending. */
  #renew(): void {
    if (this.#resolve) return;
    this.#ready = new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  #shown(): void {
    this.#resolve?.();
    this.#resolve = undefined;
  }

  #mode(): Need {
    return MODES.find((mode) => mode === this.getAttribute('mode')) ?? 'watch';
  }

  #setMode(stage: Stage): void {
    this.#waiting = !stage.setMode(this.#mode(), this.getAttribute('algorithm') ?? '');
  }

  #changeMode(): void {
    const stage = this.#stage;
    if (!stage) return;
    [this.#wishes, this.#problem] = [[], undefined];
    this.use((stage) => this.#setMode(stage));
    // A listener may have opened another board.
    if (this.#stage !== stage) return;
    this.#showLink();
    const editor = this.#editor;
    if (editor && this.#mode() === 'edit' && !this.#state?.edits) {
      this.#editor = free(stage);
      this.#show(editor);
    } else this.#settle();
  }

  /** Ends a wait: at once if the stage has the mode, and else by moving the board to the whole build. */
  async #settle(): Promise<void> {
    const [stage, { core }] = [this.#stage, PathPuzzle];
    if (!this.#waiting) return this.#shown();
    const overtaken = () => this.#stage !== stage || !this.#waiting;
    if (this.#keeping) this.#keep();
    this.#renew();
    try {
      if (!core.has('whole')) await core.load('whole');
      if (overtaken()) return;
      const [next, wishes] = [this.#create(), this.#wishes.splice(0)];
      this.#editor = this.#state?.edits ? stage : free(stage);
      this.#show(next);
      this.#emit('step', { step: 0, stepCount: this.stepCount });
      for (const wish of wishes) if (this.#stage === next) this.press(...wish);
    } catch (error) {
      // The stage stays open, for another change of mode to try again.
      if (!overtaken()) this.#complain(error);
    }
  }

  #inline(): boolean {
    const { text, code, src } = this.#source;
    return (text ?? code ?? src) === undefined;
  }

  async #open(source = this.#source): Promise<void> {
    const opening = ++this.#opening;
    const overtaken = () => opening !== this.#opening || !this.#loaded;
    this.#source = source;
    if (!this.#loaded) return;
    if (this.#waiting) this.#wishes = [];
    this.#close();
    this.#renew();
    let stage: Stage | undefined;
    try {
      if (source.src !== undefined && source.text === undefined) source.text = await fetchText(source.src);
      if (overtaken()) return;
      if (this.#inline() && !this.hasAttribute('kind') && !textIn(this)) return this.#fail();
      stage = this.#create();
      if (!stage) {
        this.#view.hide();
        await PathPuzzle.core.load('whole');
        if (overtaken()) return;
        stage = this.#create();
      }
    } catch (error) {
      if (!overtaken()) this.#fail(error);
      return;
    }
    const autoplay = this.hasAttribute('autoplay') && !this.#frames.calm && !this.#wishes.length;
    this.#wishes.unshift(['seek', Math.max(Number(this.getAttribute('step')) || 0, 0)]);
    this.#view.reset();
    this.#show(stage);
    if (autoplay) this.play();
  }

  /** Reads the board. Nothing means that it takes the whole build to say what is wrong with it. */
  #create(): Stage | undefined {
    const [Stage, { code, text = textIn(this), edited }] = [PathPuzzle.core.Stage, this.#source];
    const kind = edited ? undefined : (this.getAttribute('kind') ?? undefined);
    const contexts = [context(this.#view.still), context(this.#view.moving), context(make('canvas'))] as const;
    try {
      return Stage && new Stage(code ?? text, code !== undefined, kind, ...contexts, getComputedStyle(this));
    } catch (error) {
      if (error) throw error;
      return undefined;
    }
  }

  #show(stage: Stage | undefined): void {
    [this.#stage, this.#state, this.#problem] = [stage, undefined, undefined];
    this.call((stage) => {
      this.#setMode(stage);
      stage.press('speed', this.#view.speed, 0);
      if (!this.#waiting) for (const [action, value] of this.#wishes.splice(0)) stage.press(action, value, 0);
    });
    this.#refresh();
    this.#showLink();
    this.#frames.start();
    this.#settle();
  }

  #close(): void {
    clearTimeout(this.#keeping);
    this.#keeping = 0;
    this.#frames.stop();
    this.#editor = free(this.#editor);
    this.#stage = free(this.#stage);
    this.#state = this.#result = this.#problem = undefined;
    this.#waiting = false;
  }

  /** Shows an error in place. With none, it says that there is no board. */
  #fail(error?: unknown): void {
    this.#close();
    this.#complain(error);
  }

  #complain(error: unknown): void {
    this.#problem = error instanceof Error ? error.message : '';
    this.#refresh();
    this.#showLink();
    this.updated(true);
    this.#shown();
    if (error) this.#emit('error', error);
  }

  #refresh(): void {
    const [old, say] = [this.#state, this.#say];
    const state = this.call((stage) => stage.state());
    this.#behind = false;
    if (this.#problem !== undefined) this.#view.showError(this.#problem || say('empty'), say);
    if (!state || this.#problem !== undefined) return;
    this.#state = state;
    this.#view.show(state, this.#mode(), say);
    const attended = this.matches(':focus-within, [dedicated]');
    if (!state.playing) this.#view.announce(state, say, !old || !attended);
    if (old && old.edits !== state.edits) {
      clearTimeout(this.#keeping);
      if ((this.#source.text ?? this.#source.code ?? '').length < LONG_TEXT) this.#keep();
      else this.#keeping = window.setTimeout(() => this.#keep(), 500);
    }
    this.updated(!old);
    if (!old) return;
    if (old.edits !== state.edits) this.#emit('change');
    if (old.step !== state.step) this.#emit('step', { step: state.step, stepCount: state.steps });
    if (old.finishes !== state.finishes) this.#emit('finish');
  }

  /** Copies the edited board out of the core, where a trap would lose it. */
  #keep(): void {
    this.#keeping = 0;
    this.#source = { text: this.text, edited: true };
    this.#showLink();
  }

  #emit(name: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(`puzzle-${name}`, { detail, bubbles: true, composed: true }));
  }

  async #choose({ action, value, label }: Item): Promise<void> {
    if (action === 'algorithm') this.setAttribute(action, label[0]);
    else if (action !== 'copy') this.press(action, value);
    else {
      const copied = await copyText(this.call((stage) => stage.table()) ?? '');
      this.#view.remark(this.#say(copied ? 'copied' : 'notCopied'));
    }
  }

  #showLink(): void {
    const address = this.getAttribute('playground');
    const url =
      address !== null && this.#stage && URL.canParse(address, this.baseURI) && new URL(address, this.baseURI);
    const safe = url && /^https?:$/.test(url.protocol);
    if (safe) {
      url.hash = this.code;
      // A game opens as a game, so that the link spoils nothing.
      if (this.#mode() === 'play') url.searchParams.set('mode', 'play');
    }
    assign(this.#view.link, { href: safe && url.href, hidden: !safe });
  }

  async #chooseLanguage(): Promise<void> {
    const language = () => (this.closest('[lang]') ?? document.documentElement).getAttribute('lang') ?? '';
    const wanted = language();
    const table = await tableFor(wanted);
    if (wanted !== language()) return this.#chooseLanguage();
    this.#table = table;
    this.#translate();
  }

  #translate(): void {
    this.#say = speaker(this.#table, this.#words);
    this.#refresh();
  }
}

function free(stage: Stage | undefined): undefined {
  try {
    stage?.free();
  } catch {
    // It belonged to an instance that trapped.
  }
}

function context(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}
