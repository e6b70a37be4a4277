// <path-puzzle>: its attributes, properties and life.

import type { Solution } from '../generated/types.js';
import { speaker, tableFor, type Words } from '../words/speaker.js';
import { Holder } from './holder.js';
import { parsed, textIn } from './source.js';

// Documentation sites import this module on the server, which has no HTMLElement.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

export class PathPuzzle extends Base {
  static observedAttributes = 'code src kind mode algorithm step autoplay theme lang playground class style'.split(' ');

  /** @internal */
  readonly holder = new Holder(this);
  readonly #watcher = new MutationObserver(() => this.holder.inline() && this.holder.reread());
  #started = false;
  #table: Words = {};
  #words: Words | undefined;

  /** Resolves once the board, or its error, is shown, and is renewed while a file or code loads. It never rejects. */
  get ready(): Promise<void> {
    return this.holder.ready;
  }

  /** The board in its own notation. */
  get text(): string {
    return (
      this.holder.call((stage) => stage.text()) ?? this.holder.source.text ?? (this.holder.inline() ? textIn(this) : '')
    );
  }

  set text(text: string) {
    this.holder.open({ text: `${text}` });
  }

  /** The board as a link code. */
  get code(): string {
    return this.holder.call((stage) => stage.code()) ?? this.holder.source.code ?? '';
  }

  set code(code: string) {
    this.holder.open({ code: `${code}` });
  }

  /** What `solve` gives for the board, or `null` without a finished board. */
  get result(): Solution | null {
    this.holder.result ??= this.holder.call((stage) => stage.result()) ?? null;
    return this.holder.result;
  }

  get step(): number {
    return this.holder.call((stage) => stage.step()) ?? 0;
  }

  set step(step: number) {
    this.holder.press('seek', Math.min(Math.max(Number(step) || 0, 0), 2 ** 32 - 1));
  }

  get stepCount(): number {
    return this.holder.call((stage) => stage.steps()) ?? 0;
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
    this.holder.press('play');
  }

  pause(): void {
    this.holder.press('pause');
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
      await Promise.all([Holder.core.load(this.holder.mode()), this.#chooseLanguage()]);
    } catch (error) {
      return this.holder.fail(error);
    }
    if (this.#started && !this.holder.attached) {
      this.holder.attached = true;
      await this.holder.open();
    }
  }

  /** @internal */
  disconnectedCallback(): void {
    // A move is a removal followed at once by an insertion, and changes nothing.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.holder.detach();
      this.#watcher.disconnect();
      this.#started = false;
    });
  }

  /** @internal */
  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (name === 'code' || name === 'src') {
      const [code, src] = ['code', 'src'].map((name) => this.getAttribute(name) ?? undefined);
      const source = code !== undefined && (name === 'code' || src === undefined) ? { code } : { src };
      // Among the first attributes `code` wins, and a property set earlier wins over both.
      if (this.#started || this.holder.source.text === undefined)
        this.holder.open(this.#started || !code ? source : { code });
    } else if (!this.holder.attached || (value === old && name !== 'step')) return;
    else if (name === 'kind') this.holder.reread();
    else if (name === 'lang') this.#chooseLanguage();
    else if (name === 'step') this.step = Number(value);
    else if (name === 'autoplay') this.holder.press(value === null || this.holder.frames.calm ? 'pause' : 'play');
    else if (['theme', 'class', 'style'].includes(name)) this.holder.restyle();
    else if (name === 'playground') this.holder.showLink();
    else this.holder.changeMode();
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
    this.holder.translate(speaker(this.#table, this.#words));
  }
}
