// <path-puzzle>: its attributes, properties and life.

import type { Solution } from '../generated/embed.js';
import { failure, speaker, tableFor, type Words } from '../words/speaker.js';
import { MIRRORED, mirror, reflect, whole } from './attributes.js';
import { isCalm } from './canvases.js';
import { type Core, Opener, seekTo } from './opener.js';
import { Screen } from './screen.js';
import { isInline, parsed, type Source, textIn } from './source.js';

// Documentation sites import this module on the server, which has no HTMLElement.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

export class PathPuzzle extends Base {
  static observedAttributes = [...Object.keys(MIRRORED), 'code', 'step', 'class', 'style'];
  /** @internal The build of the core that boards open in. */
  static core: Core;

  // Each of these mirrors its attribute, which `undefined` and `null` remove.
  declare src?: string | null;
  declare kind?: string | null;
  declare index?: number | null;
  declare mode?: string | null;
  declare algorithm?: string | null;
  declare from?: number | null;
  declare to?: number | null;
  declare show?: string | null;
  declare layers?: string | null;
  declare quiz: boolean;
  declare guarded: boolean;
  declare dedicated: boolean;
  declare legible: boolean;
  declare players?: string | null;
  declare autoplay: boolean;
  declare theme?: string | null;
  declare playground?: string | null;

  /** @internal */
  protected readonly screen = new Screen(this, (error) => this.#recover(error));
  /** @internal */
  protected readonly opener = new Opener(this, this.screen, () => this.opened());
  readonly #watcher = new MutationObserver(() => isInline(this.opener.source) && this.opener.reread());
  #table: Words = {};
  #words: Words | undefined;
  #lastTrap = Number.NEGATIVE_INFINITY;

  /** Resolves once the board, or its error, is shown, and is renewed while a file loads. It never rejects. */
  get ready(): Promise<void> {
    return this.opener.ready;
  }

  /** The board in its own notation. */
  get text(): string {
    const { source } = this.opener;
    return this.screen.ask((stage) => stage.text()) ?? source.text ?? (isInline(source) ? textIn(this) : '');
  }

  set text(text: string | null | undefined) {
    this.opener.open(text === undefined || text === null ? this.#named('code') : { text: `${text}` });
  }

  /** The board as a link code. */
  get code(): string {
    return this.screen.ask((stage) => stage.code()) ?? this.opener.source.code ?? '';
  }

  set code(code: string | null | undefined) {
    // Before the start, an attribute would yield to an earlier `text`.
    if (code && !this.opener.isStarted) this.opener.open({ code });
    reflect(this, 'code', code);
  }

  /** What `solve` gives for the board, or `null` without a finished board. */
  get result(): Solution | null {
    const { board } = this.screen;
    if (board) board.result ??= this.screen.ask((stage) => stage.result());
    return board?.result ?? null;
  }

  get step(): number {
    return this.screen.ask((stage) => stage.step()) ?? 0;
  }

  set step(step: number | null | undefined) {
    if (step === undefined || step === null) this.removeAttribute('step');
    this.opener.send(seekTo(step));
  }

  get stepCount(): number {
    return this.screen.ask((stage) => stage.steps()) ?? 0;
  }

  /** The game in progress. A page can keep it, and set it on the same board to carry on. */
  get game(): string {
    return this.screen.ask((stage) => stage.game().join(' ')) ?? '';
  }

  set game(game: string) {
    this.opener.send({ game: `${game ?? ''}`.match(/\d{1,9}/g)?.map(Number) ?? [] });
  }

  /** Whether the game has been won, and its piece has arrived. */
  get won(): boolean {
    return this.screen.board?.state?.won ?? false;
  }

  /** The host's own language table. It may be partial. */
  get words(): Words | undefined {
    return this.#words;
  }

  set words(words: Words | undefined) {
    this.#words = words;
    this.screen.translate(speaker(this.#table, words));
  }

  /** Gives a label another text, as an edit. A ghost leg's are numbered along its top and then its bottom. */
  rename(index: number, text: string): void {
    this.opener.send({ rename: { slot: whole(index), text: `${text}` } });
  }

  play(): void {
    this.opener.send({ press: 'play' });
  }

  pause(): void {
    this.opener.send({ press: 'pause' });
  }

  /** Gives the keyboard to the board. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>('[part=board]')?.focus({ focusVisible: false, ...options });
  }

  /** @internal Called whenever another board, or an error, has been shown. */
  protected opened(): void {}

  /** @internal */
  connectedCallback(): void {
    if (this.opener.isStarted) return;
    // A script may have set properties before the element was defined.
    for (const name of [...Object.keys(MIRRORED), 'words', 'code', 'text', 'step', 'game']) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#watcher.observe(this, { childList: true, characterData: true, subtree: true });
    this.screen.canvases.start();
    this.opener.start(() => this.#prepare());
  }

  /** @internal */
  disconnectedCallback(): void {
    // A move is a removal followed at once by an insertion, and changes nothing.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.opener.stop();
      this.screen.canvases.stop();
      this.#watcher.disconnect();
    });
  }

  /** @internal */
  adoptedCallback(): void {
    this.screen.restyle();
  }

  /** @internal */
  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const opener = this.opener;
    const { isStarted } = opener;
    if (name === 'code' || name === 'src') {
      // Among the first attributes `code` wins, and a property set earlier wins over both. After that, the latest does.
      if (isStarted || opener.source.text === undefined) opener.open(this.#named(isStarted ? name : 'code'));
    } else if (!isStarted || (value === old && name !== 'step')) return;
    else if (name === 'kind') opener.reread();
    else if (name === 'index') opener.open(opener.original);
    else if (name === 'lang') this.#chooseLanguage();
    else if (name === 'step') this.step = Number(value);
    else if (name === 'autoplay') opener.send({ press: this.autoplay && !isCalm() ? 'play' : 'pause' });
    else if (name === 'playground') this.screen.relink();
    else if (name === 'mode' || name === 'algorithm') this.screen.followMode();
    else if (['from', 'to', 'layers', 'quiz', 'guarded', 'legible', 'players'].includes(name))
      this.screen.followFigure();
    else if (name === 'show') this.screen.refresh();
    else this.screen.canvases.fit();
  }

  /** The source that the attributes name. If they name two, it is the `preferred` one. */
  #named(preferred: string): Source {
    const [code, src] = ['code', 'src'].map((name) => this.getAttribute(name) || undefined);
    return code && (preferred === 'code' || !src) ? { code } : { src };
  }

  async #prepare(): Promise<Core> {
    const { core } = this.constructor as typeof PathPuzzle;
    const loading = core.load().catch((cause) => Promise.reject(failure(['error.core', []], cause)));
    await Promise.all([loading, Promise.resolve(parsed()).then(() => this.#chooseLanguage())]);
    return core;
  }

  async #chooseLanguage(): Promise<void> {
    const language = () => (this.closest('[lang]') ?? document.documentElement).getAttribute('lang') ?? '';
    const wanted = language();
    const table = await tableFor(wanted);
    if (wanted !== language()) return this.#chooseLanguage();
    this.#table = table;
    this.screen.translate(speaker(table, this.#words));
  }

  /** After a trap, opens the last good board again, unless opening it is what traps. */
  #recover(error: unknown): void {
    const isRepeated = !this.screen.board?.state?.edits && performance.now() - this.#lastTrap < 1000;
    this.#lastTrap = performance.now();
    // Running out of memory traps without the panic that would have asked for a fresh instance.
    if (error instanceof WebAssembly.RuntimeError) (this.constructor as typeof PathPuzzle).core.restart();
    if (isRepeated) this.opener.fail(error);
    else this.opener.open();
  }
}

mirror(PathPuzzle.prototype);
