// Holds an element's board: opens it, moves it between builds of the core, reopens it after a trap, and reports on it.

import type { Item, Solution, State } from '../generated/types.js';
import type { Stage } from '../generated/whole.js';
import { type Say, speaker } from '../words/speaker.js';
import type { Core, Need } from './core.js';
import { assign, copyText, make } from './dom.js';
import { Frames } from './frames.js';
import { listen, random } from './input.js';
import { fetchText, type Source, textIn } from './source.js';
import { View } from './view.js';

const MODES: Need[] = ['watch', 'edit', 'play', 'search'];
/** A longer text is copied out of the core only when the user pauses. */
const LONG_TEXT = 100_000;

export class Holder {
  static core: Core;

  readonly frames: Frames;
  source: Source = {};
  /** Whether the element is in a page, with a build of the core to open boards in. */
  attached = false;
  /** Of the board that is shown, if one is. */
  state: State | undefined;
  /** Kept until the board is next used. */
  result: Solution | null | undefined;
  ready = Promise.resolve();
  /** Called when a board has been opened, and whenever the interface has been refreshed. */
  updated: ((opened: boolean) => void) | undefined;

  readonly #host: HTMLElement;
  readonly #view: View;
  #resolve: (() => void) | undefined;
  /** Counts openings, so that a slow one cannot overtake a later one. */
  #opening = 0;
  #stage: Stage | undefined;
  /** Holds the user's undo history while the whole build shows a mode that the editor's lacks. */
  #editor: Stage | undefined;
  /** Whether the stage only stands in, until a build with the mode has arrived. */
  #waiting = false;
  /** Whether the stage has been used since the state was read. */
  #behind = false;
  #problem: string | undefined;
  #keeping = 0;
  #recovered = Number.NEGATIVE_INFINITY;
  /** What was asked for before there was a board. */
  #wishes: [action: string, value: number][] = [];
  #say: Say = speaker();

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#renew();
    this.#view = new View(this.#host.attachShadow({ mode: 'open' }), {
      press: (action, value = 0) => this.press(action, value),
      choose: (item) => this.#choose(item),
      answer: (name, value) => this.use((stage) => stage.answer(name, value)),
    });
    this.frames = new Frames(host, this.#view, {
      call: (action) => this.call(action),
      refresh: () => this.#refresh(),
    });
    listen(this.#view, {
      mode: () => this.mode(),
      dedicated: () => this.#host.hasAttribute('dedicated'),
      zoomable: () => Boolean(this.state?.report.groups.some(({ name }) => name === 'zoom')),
      use: (action, soon) => this.use(action, soon),
      catchUp: () => this.catchUp(),
      hover: (action) => this.call(action) && this.frames.request(),
    });
  }

  /** Lets go of the board, keeping its edits and its step for when the element returns. */
  detach(): void {
    this.catchUp();
    if (this.state?.step && this.mode() !== 'play') this.#wishes = [['seek', this.state.step]];
    if (this.#keeping) this.#keep();
    this.#close();
    if (this.attached) this.#shown();
    this.attached = false;
  }

  translate(say: Say): void {
    this.#say = say;
    this.#refresh();
  }

  restyle(): void {
    if (this.#stage) this.frames.fit();
  }

  /** Calls the stage. Should the core trap, the last good board is opened afresh. */
  call<T>(action: (stage: Stage) => T): T | undefined {
    try {
      return this.#stage && action(this.#stage);
    } catch (error) {
      if (error instanceof Error && 'code' in error) throw error;
      const again = !this.state?.edits && performance.now() - this.#recovered < 1000;
      [this.#stage, this.#recovered] = [undefined, performance.now()];
      if (again) this.fail(error);
      else this.open();
      return undefined;
    }
  }

  /** Calls the stage with something that may change it. */
  use<T>(action: (stage: Stage) => T, soon = false): T | undefined {
    if (!this.#stage) return undefined;
    const outcome = this.call(action);
    this.result = undefined;
    if (outcome !== null) this.frames.request(soon);
    this.#behind = true;
    if (!soon) this.#refresh();
    return outcome;
  }

  /** Reports now what was to follow the next picture. */
  catchUp(): void {
    if (this.#behind) this.#refresh();
  }

  press(action: string, value = 0): void {
    if (this.#stage && (!this.#waiting || action === 'speed'))
      this.use((stage) => stage.press(action, value, random()));
    else this.#wishes.push([action, value]);
  }

  /** Makes `ready` a new promise, unless it is still pending. */
  #renew(): void {
    if (this.#resolve) return;
    this.ready = new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  #shown(): void {
    this.#resolve?.();
    this.#resolve = undefined;
  }

  mode(): Need {
    return MODES.find((mode) => mode === this.#host.getAttribute('mode')) ?? 'watch';
  }

  #setMode(stage: Stage): void {
    this.#waiting = !stage.setMode(this.mode(), this.#host.getAttribute('algorithm') ?? '');
  }

  changeMode(): void {
    const stage = this.#stage;
    if (!stage) return;
    [this.#wishes, this.#problem] = [[], undefined];
    this.use((stage) => this.#setMode(stage));
    // A listener may have opened another board.
    if (this.#stage !== stage) return;
    this.showLink();
    const editor = this.#editor;
    if (editor && this.mode() === 'edit' && !this.state?.edits) {
      this.#editor = free(stage);
      this.#show(editor);
    } else this.#settle();
  }

  /** Ends a wait: at once if the stage has the mode, and else by moving the board to the whole build. */
  async #settle(): Promise<void> {
    const [stage, { core }] = [this.#stage, Holder];
    if (!this.#waiting) return this.#shown();
    const overtaken = () => this.#stage !== stage || !this.#waiting;
    if (this.#keeping) this.#keep();
    this.#renew();
    try {
      if (!core.has('whole')) await core.load('whole');
      if (overtaken()) return;
      const [next, wishes] = [this.#create(), this.#wishes.splice(0)];
      this.#editor = this.state?.edits ? stage : free(stage);
      this.#show(next);
      this.#emit('step', { step: 0, stepCount: this.state?.steps ?? 0 });
      for (const wish of wishes) if (this.#stage === next) this.press(...wish);
    } catch (error) {
      // The stage stays open, for another change of mode to try again.
      if (!overtaken()) this.#complain(error);
    }
  }

  inline(): boolean {
    const { text, code, src } = this.source;
    return (text ?? code ?? src) === undefined;
  }

  /** Reads the same source again, unless the user has edited its board. */
  reread(): void {
    this.catchUp();
    if (!this.source.edited) this.open();
  }

  /** Opens a board, after reporting any edit of the one before. */
  async open(source = this.source): Promise<void> {
    this.catchUp();
    const opening = ++this.#opening;
    const overtaken = () => opening !== this.#opening || !this.attached;
    this.source = source;
    if (!this.attached) return;
    if (this.#waiting) this.#wishes = [];
    this.#close();
    this.#renew();
    let stage: Stage | undefined;
    try {
      if (source.src !== undefined && source.text === undefined) source.text = await fetchText(source.src);
      if (overtaken()) return;
      if (this.inline() && !this.#host.hasAttribute('kind') && !textIn(this.#host)) return this.fail();
      stage = this.#create();
      if (!stage) {
        this.#view.hide();
        await Holder.core.load('whole');
        if (overtaken()) return;
        stage = this.#create();
      }
    } catch (error) {
      if (!overtaken()) this.fail(error);
      return;
    }
    const autoplay = this.#host.hasAttribute('autoplay') && !this.frames.calm && !this.#wishes.length;
    this.#wishes.unshift(['seek', Math.max(Number(this.#host.getAttribute('step')) || 0, 0)]);
    this.#view.reset();
    this.#show(stage);
    if (autoplay) this.press('play');
  }

  /** Reads the board. Nothing means that it takes the whole build to say what is wrong with it. */
  #create(): Stage | undefined {
    const [Stage, { code, text = textIn(this.#host), edited }] = [Holder.core.Stage, this.source];
    const kind = edited ? undefined : (this.#host.getAttribute('kind') ?? undefined);
    const contexts = [context(this.#view.still), context(this.#view.moving), context(make('canvas'))] as const;
    try {
      return Stage && new Stage(code ?? text, code !== undefined, kind, ...contexts, getComputedStyle(this.#host));
    } catch (error) {
      if (error) throw error;
      return undefined;
    }
  }

  #show(stage: Stage | undefined): void {
    [this.#stage, this.state, this.#problem] = [stage, undefined, undefined];
    this.call((stage) => {
      this.#setMode(stage);
      stage.press('speed', this.#view.speed, 0);
      if (!this.#waiting) for (const [action, value] of this.#wishes.splice(0)) stage.press(action, value, 0);
    });
    this.#refresh();
    this.showLink();
    this.frames.start();
    this.#settle();
  }

  #close(): void {
    clearTimeout(this.#keeping);
    this.#keeping = 0;
    this.frames.stop();
    this.#editor = free(this.#editor);
    this.#stage = free(this.#stage);
    this.state = this.result = this.#problem = undefined;
    this.#waiting = false;
  }

  /** Shows an error in place. With none, it says that there is no board. */
  fail(error?: unknown): void {
    this.#close();
    this.#complain(error);
  }

  #complain(error: unknown): void {
    this.#problem = error instanceof Error ? error.message : '';
    this.#refresh();
    this.showLink();
    this.updated?.(true);
    this.#shown();
    if (error) this.#emit('error', error);
  }

  #refresh(): void {
    const [old, say] = [this.state, this.#say];
    const state = this.call((stage) => stage.state());
    this.#behind = false;
    if (this.#problem !== undefined) this.#view.showError(this.#problem || say('empty'), say);
    if (!state || this.#problem !== undefined) return;
    this.state = state;
    this.#view.show(state, this.mode(), say);
    const attended = this.#host.matches(':focus-within, [dedicated]');
    if (!state.playing) this.#view.announce(state, say, !old || !attended);
    if (old && old.edits !== state.edits) {
      clearTimeout(this.#keeping);
      if ((this.source.text ?? this.source.code ?? '').length < LONG_TEXT) this.#keep();
      else this.#keeping = window.setTimeout(() => this.#keep(), 500);
    }
    this.updated?.(!old);
    if (!old) return;
    if (old.edits !== state.edits) this.#emit('change');
    if (old.step !== state.step) this.#emit('step', { step: state.step, stepCount: state.steps });
    if (old.finishes !== state.finishes) this.#emit('finish');
  }

  /** Copies the edited board out of the core, where a trap would lose it. */
  #keep(): void {
    this.#keeping = 0;
    this.source = { text: this.call((stage) => stage.text()) ?? this.source.text, edited: true };
    this.showLink();
  }

  #emit(name: string, detail?: unknown): void {
    this.#host.dispatchEvent(new CustomEvent(`puzzle-${name}`, { detail, bubbles: true, composed: true }));
  }

  async #choose({ action, value, label }: Item): Promise<void> {
    if (action === 'algorithm') this.#host.setAttribute(action, label[0]);
    else if (action !== 'copy') this.press(action, value);
    else {
      const copied = await copyText(this.call((stage) => stage.table()) ?? '');
      this.#view.remark(this.#say(copied ? 'copied' : 'notCopied'));
    }
  }

  showLink(): void {
    const address = this.#host.getAttribute('playground');
    const url =
      address !== null &&
      this.#stage &&
      URL.canParse(address, this.#host.baseURI) &&
      new URL(address, this.#host.baseURI);
    const safe = url && /^https?:$/.test(url.protocol);
    if (safe) {
      url.hash = this.call((stage) => stage.code()) ?? '';
      // A game opens as a game, so that the link spoils nothing.
      if (this.mode() === 'play') url.searchParams.set('mode', 'play');
    }
    assign(this.#view.link, { href: safe && url.href, hidden: !safe });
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
