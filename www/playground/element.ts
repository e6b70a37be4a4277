// The playground's element: <path-puzzle> on the full build, with the studio's calls added.

import { OpenBoard } from '../element/board.js';
import {
  type Boards,
  type Forms,
  type Generation,
  type Inquiry,
  type SearchOptions,
  Stage,
  type SvgOptions,
  type TraceTable,
} from '../generated/full.js';
import { FullPuzzle } from '../shared/full-puzzle.js';

export class StudioPuzzle extends FullPuzzle {
  /** The open board's forms, if there is a board. */
  forms: Forms | undefined;
  readonly #listeners: ((edited: boolean) => void)[] = [];
  /** Resolves once boards can be opened at once, however many tries that takes. */
  readonly loaded = new Promise<void>((resolve) => this.onBoard(() => this.opener.isLoaded && resolve()));

  constructor() {
    super();
    this.addEventListener('puzzle-change', () => this.#changed(true));
  }

  /** The open board's kind and title, if there is a board. */
  get about(): { kind: string; title: string } | undefined {
    return this.screen.board?.state;
  }

  /** Calls `listener` whenever the board is edited, is another, or is replaced by an error. */
  onBoard(listener: (edited: boolean) => void): void {
    this.#listeners.push(listener);
  }

  /** Calls `listener` after the mode, or a choice within Search, has been set. */
  onMode(listener: () => void): void {
    new MutationObserver(listener).observe(this, { attributeFilter: ['mode', 'algorithm', 'layers', 'quiz'] });
  }

  /** Says where undo and redo lead once the board's own history has run out. */
  continueHistory(beyond: (action: unknown) => (() => void) | undefined): void {
    this.screen.beyond = beyond;
  }

  /** Takes the open board away whole, with its history and its game, for `resume`. */
  park(): OpenBoard | undefined {
    const { board } = this.screen;
    this.screen.board = undefined;
    return board;
  }

  resume(board: OpenBoard): void {
    this.opener.adopt(board);
  }

  /** Opens one of a text's boards, with what its reader assumed. */
  openBoard(boards: Boards, index: number): void {
    const stage = Stage.fromBoards(boards, index, this.screen.canvases.surface);
    if (stage) this.resume(new OpenBoard(stage, { text: stage.text() }));
  }

  scrollToAnswer(): void {
    this.shadowRoot?.querySelector('.headline')?.scrollIntoView({ block: 'nearest' });
  }

  travel(action: 'undo' | 'redo'): void {
    this.screen.send({ press: action });
  }

  /** Changes a setting, as an edit. */
  set(name: string, value: string): void {
    this.#act((stage) => stage.set(name, value));
  }

  /** Puts one of a text's boards in place of the open one, as an edit. */
  replace(boards: Boards, index: number): void {
    this.#act((stage) => stage.replace(boards, index));
  }

  /** Plays someone's answer; with none, the best one again. */
  check(attempt: string): void {
    this.#act((stage) => stage.check(attempt));
  }

  svg(options: SvgOptions): string {
    return this.#ask((stage) => stage.svg(options)) ?? '';
  }

  traceTable(options: SearchOptions): TraceTable | undefined {
    return this.#ask((stage) => stage.traceTable(options));
  }

  /** Starts a generator, whose board keeps the open one's title and rules. */
  generate(name: string, options: object): Generation | undefined {
    return this.#ask((stage) => stage.generate(name, options));
  }

  study(options: object): Inquiry | undefined {
    return this.#ask((stage) => stage.study(options));
  }

  /** Draws one of a finished study's overlays. With no study, it takes the overlay away. */
  showOverlay(inquiry?: Inquiry, name = ''): void {
    this.#act((stage) => (inquiry ? stage.showOverlay(inquiry, name) : stage.hideOverlay()));
  }

  applyRemedy(inquiry: Inquiry): void {
    this.#act((stage) => stage.applyRemedy(inquiry));
  }

  protected override opened(): void {
    this.#changed(false);
  }

  #ask<T>(question: (stage: Stage) => T): T | undefined {
    return this.screen.ask((stage) => question(stage as Stage));
  }

  #act(action: (stage: Stage) => void): void {
    this.screen.act((stage) => action(stage as Stage));
  }

  #changed(edited: boolean): void {
    this.forms = this.#ask((stage) => stage.forms());
    for (const listener of this.#listeners) listener(edited);
  }
}
