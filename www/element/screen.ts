// Shows one open board, or an error: it passes messages to the stage, draws what comes of them, and fires the events.

import type { Action, Message, Mode, Stage } from '../generated/embed.js';
import { copyText } from '../shared/files.js';
import { type Say, speaker } from '../words/speaker.js';
import { isTrap, type OpenBoard } from './board.js';
import { Canvases } from './canvases.js';
import { Frames } from './frames.js';
import { listen } from './input.js';
import { type Failure, View } from './view.js';

const MODES: Mode[] = ['watch', 'edit', 'play', 'search'];

export class Screen {
  readonly canvases: Canvases;
  board: OpenBoard | undefined;
  readonly #host: HTMLElement;
  readonly #view: View;
  readonly #frames = new Frames(this);
  readonly #trapped: (error: unknown) => void;
  #failure: Failure | undefined;
  #say: Say = speaker();
  #link: string | undefined;

  constructor(host: HTMLElement, trapped: (error: unknown) => void) {
    [this.#host, this.#trapped] = [host, trapped];
    this.#view = new View(host.attachShadow({ mode: 'open' }), (action) => this.#press(action));
    this.canvases = new Canvases(host, this.#view.board, this.#frames, this);
    listen(this.#view, {
      mode: () => this.mode,
      dedicated: () => host.hasAttribute('dedicated'),
      zoomable: () => Boolean(this.board?.state?.report.groups.some(({ name }) => name === 'zoom')),
      send: (message) => this.send(message),
    });
  }

  get mode(): Mode {
    return MODES.find((mode) => mode === this.#host.getAttribute('mode')) ?? 'watch';
  }

  /** Shows a board after its first messages, which fire no events. */
  show(board: OpenBoard, first: Action[]): void {
    [this.board, board.state, this.#failure] = [board, undefined, undefined];
    this.ask((stage) => {
      for (const message of [this.#modeMessage(), ...first.map((press) => ({ press }))]) stage.send(message);
    });
    this.relink();
    // Embeds that open together are then measured together, in one layout.
    queueMicrotask(() => this.canvases.fit());
  }

  /** Shows an error in place of a board, or with none, nothing. */
  clear(failure?: Failure): void {
    [this.board, this.#failure, this.#link] = [undefined, failure, undefined];
    this.refresh();
    if (failure?.error) this.#emit('error', failure.error);
  }

  translate(say: Say): void {
    this.#say = say;
    this.refresh();
  }

  followMode(): void {
    this.send(this.#modeMessage());
    this.relink();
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
    return this.act((stage) => stage.send(message)) ?? false;
  }

  /** Reads the state, shows it, and fires an event for each thing that has happened since it was last read. */
  refresh(remark?: string): void {
    const state = this.ask((stage) => stage.state());
    const [{ board }, say] = [this, this.#say];
    const old = board?.state;
    const isEdited = old && state && old.edits !== state.edits;
    if (board && state) board.state = state;
    if (isEdited) {
      board.edited();
      this.#link = this.#playgroundLink();
    }
    if (state && !state.playing)
      this.#view.announce(state, say, !old || !this.#host.matches(':focus-within, [dedicated]'));
    this.#view.show({ say, mode: this.mode, state: board?.state, failure: this.#failure, link: this.#link, remark });
    if (!old || !state) return;
    if (isEdited) this.#emit('change');
    if (old.step !== state.step) this.#emit('step', { step: state.step, stepCount: state.steps });
    if (old.finishes !== state.finishes) this.#emit('finish');
  }

  relink(): void {
    this.#link = this.#playgroundLink();
    this.refresh();
  }

  #playgroundLink(): string | undefined {
    const address = this.#host.getAttribute('playground');
    if (address === null || !this.board) return undefined;
    const link = Object.assign(document.createElement('a'), { href: address });
    if (!/^https?:$/.test(link.protocol)) return undefined;
    const url = new URL(link.href);
    url.hash = this.ask((stage) => stage.code()) ?? '';
    // A game opens as a game, so that the link spoils nothing.
    if (this.mode === 'play') url.searchParams.set('mode', 'play');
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
