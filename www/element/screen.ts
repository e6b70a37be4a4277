// Shows one open board, or an error: it passes messages to the stage, draws what comes of them, and fires the events.

import type { Action, Message, Mode, Stage, State } from '../generated/embed.js';
import { copyText } from '../shared/files.js';
import { failure, type Say, speaker } from '../words/speaker.js';
import { figureOf, isOn } from './attributes.js';
import { isTrap, type OpenBoard } from './board.js';
import { Canvases } from './canvases.js';
import { Frames } from './frames.js';
import { listen } from './input.js';
import { type Failure, View } from './view.js';

export const MODES: Mode[] = ['watch', 'edit', 'play', 'search'];

export class Screen {
  readonly canvases: Canvases;
  board: OpenBoard | undefined;
  /** Where undo or redo leads once the board's own history has run out, if anywhere. */
  beyond: (action: Action) => (() => void) | undefined = () => undefined;
  readonly #host: HTMLElement;
  readonly #view: View;
  readonly #frames = new Frames(this);
  readonly #trapped: (error: unknown) => void;
  #failure: Failure | undefined;
  #say: Say = speaker();
  #link: string | undefined;
  /** The step and the count that scripts know of. */
  #told: string | undefined;

  constructor(host: HTMLElement, trapped: (error: unknown) => void) {
    [this.#host, this.#trapped] = [host, trapped];
    this.#view = new View(host.attachShadow({ mode: 'open' }), (action) => this.#press(action));
    this.canvases = new Canvases(host, this.#view.board, this.#frames, this);
    listen(this.#view, {
      mode: () => this.mode,
      dedicated: () => host.hasAttribute('dedicated'),
      zoomable: () => Boolean(this.board?.state?.report.groups.some(({ name }) => name === 'zoom')),
      prompting: () => Boolean(this.board?.state?.prompt),
      send: (message) => this.send(message),
    });
  }

  /** An unknown mode counts as the one that hides the answer, and is shown as an error. */
  get mode(): Mode {
    return this.#knownMode() ?? 'play';
  }

  /** Shows a board after its first messages, which fire no events. */
  show(board: OpenBoard, first: Message[]): void {
    [this.board, board.state, this.#failure] = [board, undefined, undefined];
    this.ask((stage) => {
      for (const message of [this.#modeMessage(), ...figureOf(this.#host), ...first]) stage.send(message);
    });
    this.#checkMode();
    // Embeds that open together are then measured together, in one layout.
    queueMicrotask(() => this.canvases.fit());
  }

  /** Shows an error in place of a board, or with none, nothing. */
  clear(problem?: Failure): void {
    [this.board, this.#failure, this.#link] = [undefined, problem, undefined];
    this.refresh();
    if (problem?.error) this.#emit('error', problem.error);
  }

  translate(say: Say): void {
    this.#say = say;
    this.refresh();
  }

  followMode(): void {
    this.send(this.#modeMessage());
    if (this.board) this.#checkMode();
  }

  followFigure(): void {
    for (const message of figureOf(this.#host)) this.send(message);
    this.relink();
  }

  /** For an element that has moved to another document, which drops its styles. */
  restyle(): void {
    this.#view.restyle();
    this.canvases.fit();
  }

  /** Calls the stage, if there is one. */
  ask<T>(question: (stage: Stage) => T): T | undefined {
    try {
      return this.board && question(this.board.stage);
    } catch (error) {
      if (!isTrap(error)) throw error;
      this.#trapped(error);
      return undefined;
    }
  }

  /** Changes the stage, and shows what came of it. An action that changed nothing says so by returning `false`. */
  act<T>(action: (stage: Stage) => T): T | undefined {
    const outcome = this.ask(action);
    if (this.board && outcome !== false) {
      this.board.result = undefined;
      this.#frames.request();
      this.refresh();
    }
    return outcome;
  }

  send(message: Message): boolean {
    if (this.act((stage) => stage.send(message))) return true;
    const go = this.mode === 'edit' && typeof message === 'object' && 'press' in message && this.beyond(message.press);
    if (go) go();
    return Boolean(go);
  }

  /** Reads the state, shows it, and fires an event for each thing that has happened since it was last read. */
  refresh(remark?: string): void {
    const state = this.ask((stage) => stage.state());
    const [{ board }, say] = [this, this.#say];
    const old = board?.state;
    const isEdited = old && state && old.edits !== state.edits;
    if (board && state) board.state = this.#withBeyond(state);
    if (isEdited) {
      board.edited();
      this.#link = this.#playgroundLink();
    }
    if (state && !state.playing)
      this.#view.announce(state, say, !old || !this.#host.matches(':focus-within, [dedicated]'));
    this.#view.show({
      say,
      mode: this.mode,
      state: this.#failure ? undefined : board?.state,
      failure: this.#failure,
      link: this.#link,
      remark,
      show: this.#host.getAttribute('show'),
    });
    if (!state) return;
    if (isEdited) this.#emit('change');
    if (old && old.pressedLabel[0] !== state.pressedLabel[0]) this.#emit('label', { index: state.pressedLabel[1] });
    if (state.ready || !this.#told) this.#tellStep(state);
    if (old && old.finishes !== state.finishes) {
      const result = this.ask((stage) => stage.result());
      const best = result && 'steps' in result ? result.steps : null;
      this.#emit('finish', { outcome: this.mode === 'play' ? 'won' : 'ended', steps: state.step, best });
    }
  }

  #tellStep({ step, steps }: State): void {
    const old = this.#told;
    this.#told = `${step} ${steps}`;
    if (old && old !== this.#told) this.#emit('step', { step, stepCount: steps });
  }

  relink(): void {
    this.#link = this.#playgroundLink();
    this.refresh();
  }

  #withBeyond(state: State): State {
    for (const item of state.report.groups.find(({ name }) => name === 'history')?.items ?? []) {
      item.disabled &&= !(item.action && this.beyond(item.action));
    }
    return state;
  }

  #knownMode(): Mode | undefined {
    const given = this.#host.getAttribute('mode')?.trim().toLowerCase() || 'watch';
    return MODES.find((mode) => mode === given);
  }

  #checkMode(): void {
    const error = this.#knownMode() ? undefined : failure(['error.mode', [this.#host.getAttribute('mode') ?? '']]);
    this.#failure = error && { error: Object.assign(error, { code: 'option' }) };
    this.relink();
    if (error) this.#emit('error', error);
  }

  #playgroundLink(): string | undefined {
    const address = this.#host.getAttribute('playground');
    if (address === null || !this.board) return undefined;
    const link = Object.assign(document.createElement('a'), { href: address });
    if (!/^https?:$/.test(link.protocol)) return undefined;
    const url = new URL(link.href);
    url.hash = this.ask((stage) => stage.code()) ?? '';
    // A game opens as a game and a quiz as a quiz, so that the link spoils nothing.
    if (this.mode === 'play') url.searchParams.set('mode', 'play');
    if (this.mode === 'search' && isOn(this.#host.getAttribute('quiz'))) {
      url.search = `${new URLSearchParams({ mode: 'search', quiz: 'true', algorithm: this.#host.getAttribute('algorithm') ?? '' })}`;
    }
    return url.href;
  }

  #modeMessage(): Message {
    return { mode: { mode: this.mode, algorithm: this.#host.getAttribute('algorithm') ?? '' } };
  }

  async #press(action: Action): Promise<void> {
    if (action === 'copy') {
      const copied = await copyText(this.ask((stage) => stage.table()) ?? '');
      this.refresh(this.#say(copied ? 'copied' : 'notCopied'));
    } else if (typeof action === 'object' && 'algorithm' in action) {
      this.#host.setAttribute('algorithm', action.algorithm);
    } else {
      this.send({ press: action });
    }
  }

  #emit(name: string, detail?: unknown): void {
    this.#host.dispatchEvent(new CustomEvent(`puzzle-${name}`, { detail, bubbles: true, composed: true }));
  }
}
