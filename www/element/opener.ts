// Gets a board from its source onto the screen: waits for the core and for a file, and tries again after a failure.

import type { Message, Stage } from '../generated/embed.js';
import { isOn, MIRRORED, whole } from './attributes.js';
import { OpenBoard } from './board.js';
import { isCalm } from './canvases.js';
import type { Screen } from './screen.js';
import { fetchText, isInline, type Source, textIn } from './source.js';

export interface Core {
  /** Resolves when `Stage` can be used. After a failure, it tries again. */
  load(): Promise<unknown>;
  /** Has the next call start a fresh instance. */
  restart(): void;
  Stage: Pick<typeof Stage, 'fromText' | 'fromCode'>;
}

export class Opener {
  source: Source = {};
  /** The source as it was given, before any edit. */
  original: Source = {};
  /** Resolves once the board or its error is shown. */
  ready = Promise.resolve();
  readonly #host: HTMLElement;
  readonly #screen: Screen;
  readonly #shown: () => void;
  #resolve: (() => void) | undefined;
  /** The core, once it has loaded; before that, what loads it. Nothing while the element is in no page. */
  #core: Core | (() => Promise<Core>) | undefined;
  /** Aborted by the next opening, so that a slow one cannot overtake it. */
  #opening = new AbortController();
  /** What a script asked for before there was a board. */
  #early: Message[] = [];

  constructor(host: HTMLElement, screen: Screen, shown: () => void) {
    [this.#host, this.#screen, this.#shown] = [host, screen, shown];
    this.#beginWait();
  }

  get isStarted(): boolean {
    return this.#core !== undefined;
  }

  get isLoaded(): boolean {
    return typeof this.#core === 'object';
  }

  start(load: () => Promise<Core>): void {
    this.#core = load;
    this.open();
  }

  /** Lets go of the board, keeping its edits, its game and its step for when the element returns. */
  stop(): void {
    const step = this.#screen.board?.state?.step;
    const game = this.#screen.ask((stage) => [...stage.game()]);
    if (game) this.#early = [{ game }, ...(step && this.#screen.mode !== 'play' ? [seekTo(step)] : [])];
    this.#core = undefined;
    this.open();
    this.#endWait();
  }

  /** Sends a message now, or as soon as there is a board. */
  send(message: Message): void {
    if (this.#screen.board) this.#screen.send(message);
    else this.#early.push(message);
  }

  /** Shows a board that is already open, in place of the present one. */
  adopt(board: OpenBoard): void {
    this.#screen.board?.close();
    this.#screen.show(board, []);
    this.#shown();
  }

  /** Reads the same source again, unless the user has edited its board. */
  reread(): void {
    if (!(this.#screen.board?.isEdited ?? this.source.edited)) this.open();
  }

  /** Opens a source, or with none the last good board again. Where nothing has to be fetched, that happens at once. */
  async open(source?: Source): Promise<void> {
    const kept = this.#screen.board?.close();
    this.#screen.board = undefined;
    this.source = source ?? kept ?? this.source;
    if (!this.source.edited) this.original = this.source;
    this.#opening.abort();
    this.#opening = new AbortController();
    const [{ signal }, { src, text }] = [this.#opening, this.source];
    let core = this.#core;
    if (!core) return this.#screen.clear();
    if (typeof core === 'function' || (src !== undefined && text === undefined)) {
      this.#beginWait();
      this.#screen.clear();
      try {
        const fetching = text ?? (src === undefined ? undefined : fetchText(src));
        const [loaded, fetched] = await Promise.all([typeof core === 'function' ? core() : core, fetching]);
        if (signal.aborted) return;
        [core, this.#core, this.source] = [loaded, loaded, { ...this.source, text: fetched }];
        if (!this.source.edited) this.original = this.source;
      } catch (error) {
        if (signal.aborted) return;
        const retry = () => void this.open();
        addEventListener('online', retry, { signal });
        return this.fail(error, retry);
      }
    }
    this.#read(core);
  }

  /** Shows an error in place of the board. With none, it says that there is no board. */
  fail(error: unknown, retry?: () => void): undefined {
    this.source = this.#screen.board?.close() ?? this.source;
    this.#endWait();
    this.#screen.clear({ error, retry });
    this.#shown();
  }

  #read({ Stage }: Core): undefined {
    const [host, { source }, { surface }] = [this.#host, this, this.#screen.canvases];
    const [kind, index] = ['kind', 'index'].map((name) => (!source.edited && host.getAttribute(name)) || undefined);
    const chosen = MIRRORED.index(index ?? null);
    const text = isInline(source) ? textIn(host) : source.text;
    let stage: Stage;
    try {
      if (isInline(source) && !text && kind === undefined) return this.fail(undefined);
      stage =
        text === undefined
          ? Stage.fromCode(source.code ?? '', surface, chosen)
          : Stage.fromText(text, kind, surface, chosen);
    } catch (error) {
      return this.fail(error);
    }
    const early = this.#early.splice(0);
    this.#screen.show(new OpenBoard(stage, source), [seekTo(host.getAttribute('step')), ...early]);
    this.#endWait();
    this.#shown();
    if (
      isOn(host.getAttribute('autoplay')) &&
      !isCalm() &&
      !early.some((message) => Object.hasOwn(Object(message), 'press'))
    )
      this.send({ press: 'play' });
  }

  /** Makes `ready` a new promise, unless it is still pending. */
  #beginWait(): void {
    if (this.#resolve) return;
    this.ready = new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  #endWait(): void {
    this.#resolve?.();
    this.#resolve = undefined;
  }
}

/** The message that goes to a step, given as anything that a script or an attribute may hold. */
export function seekTo(step: unknown): Message {
  return { press: { seek: whole(step) } };
}
