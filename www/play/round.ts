// A course being played: its open board, and what follows a win.

import { html, nothing, render } from 'lit/html.js';
import type { PathPuzzle } from '../element/puzzle.js';
import type { Entry } from '../generated/full.js';
import { home, parameter } from '../shared/address.js';
import { copyText, offerToShare } from '../shared/files.js';
import { say, words } from '../shared/language.js';
import { find, redraw } from '../shared/page.js';
import { button, Dialog } from '../shared/parts.js';
import { lastPlayers, playersField } from '../shared/players.js';
import { mark } from '../shared/site.js';
import type { Course } from './courses.js';
import { numbers } from './lists.js';
import { Progress } from './progress.js';

export class Round {
  readonly #puzzle = document.createElement('path-puzzle') as PathPuzzle;
  readonly #course: Course;
  readonly #progress: Progress;
  readonly #list = new Dialog('list', 'play.boards', () => this.#numbers());
  /** The count of the friend who sent the link, if there is one. */
  readonly #toBeat: number | undefined;
  #index = 0;
  /** The link that challenges a friend, where it could not be sent or copied; or that it was copied. */
  #sent: { link: string; isCopied: boolean } | undefined;

  constructor(course: Course, index?: number) {
    [this.#course, this.#progress] = [course, new Progress(course.key)];
    const beat = Number(parameter('beat'));
    this.#toBeat = course.entries.length === 1 && Number.isInteger(beat) && beat > 0 ? beat : undefined;
    Object.assign(this.#puzzle, {
      mode: 'play',
      guarded: true,
      dedicated: true,
      players: course.players ?? lastPlayers('sessionStorage'),
      show: 'tools controls status',
    });
    this.#puzzle.addEventListener('puzzle-step', () => this.#follow());
    this.#open(index ?? this.#progress.stored.index);
  }

  get #entry(): Entry {
    return this.#course.entries[this.#index] as Entry;
  }

  async #open(wanted: number): Promise<void> {
    const index = this.#course.entries[wanted] ? wanted : 0;
    const game = this.#progress.stored.games[index] ?? '';
    [this.#index, this.#sent] = [index, undefined];
    Object.assign(this.#puzzle, { code: this.#entry.code, game });
    await Promise.all([redraw(), this.#puzzle.ready]);
    this.#follow();
    this.#puzzle.focus({ preventScroll: true });
  }

  /** The count of a game that has been won, and the best there is. A game of chance has neither. */
  #win(): { count: number; best: number } | { count: null } | undefined {
    const { won, stepCount, game } = this.#puzzle;
    if (!won) return undefined;
    const { result } = this.#puzzle;
    const isChosen = result?.kind === 'ice' || (result?.kind === 'snakes' && game.startsWith('0'));
    return isChosen ? { count: stepCount, best: result.steps ?? stepCount } : { count: null };
  }

  #follow(): void {
    const win = this.#win();
    this.#progress.keepGame(this.#index, this.#puzzle.game);
    if (win)
      this.#progress.keepResult(this.#index, { count: win.count, isPerfect: 'best' in win && win.count === win.best });
    redraw();
  }

  #retry(): void {
    this.#progress.keepGame(this.#index, '');
    this.#open(this.#index);
  }

  async #challenge(count: number): Promise<void> {
    const link = `${home()}?beat=${count}#${this.#entry.code}`;
    await offerToShare({ text: say('play.dare', this.#amount(count)), url: link });
    this.#sent = { link, isCopied: await copyText(link) };
    await redraw();
    find<HTMLInputElement>('#challenge').select();
  }

  /** The unit is known without the answer being shown. */
  get #countsMoves(): boolean {
    return /^count: moves$/m.test(this.#puzzle.text);
  }

  #amount(count: number): string {
    return say(this.#entry.kind === 'snakes' ? 'snakes.throws' : this.#countsMoves ? 'ice.moves' : 'ice.cells', count);
  }

  #numbers() {
    const choose = (index: number) => {
      this.#list.close();
      this.#open(index);
    };
    return numbers(this.#course, choose, this.#index);
  }

  #afterWin(count: number | null) {
    const [{ entries }, next, toBeat] = [this.#course, this.#index + 1, this.#toBeat];
    const verdict = toBeat && count && ['play.beaten', 'play.tied', 'play.notBeaten'][Math.sign(count - toBeat) + 1];
    const { results } = this.#progress.stored;
    const left = entries.findIndex((_, index) => !results[index]);
    const onward = entries[next] ? next : left;
    return html`<p ?hidden=${!verdict}>${verdict && say(verdict, this.#amount(toBeat ?? 0))}</p>
      <p ?hidden=${left >= 0 || entries.length === 1}>${say('play.allSolved', entries.length)}</p>
      <div class="row after">
        ${button('play.retry', () => this.#retry())}
        ${count ? button('play.challenge', () => this.#challenge(count)) : nothing}
        ${onward >= 0 ? button('play.next', () => this.#open(onward), true) : html`<a class="primary" href="play.html">${say('play.more')}</a>`}
      </div>
      <label class="field" ?hidden=${!this.#sent}>
        <span role="status">${this.#sent && say(this.#sent.isCopied ? 'play.copied' : 'share.select')}</span>
        <input id="challenge" readonly aria-label=${say('play.challenge')} .value=${this.#sent?.link ?? ''}>
      </label>`;
  }

  #goal(): string {
    const { kind } = this.#entry;
    if (this.#course.players) return '';
    const unit = kind === 'ice' && say(this.#countsMoves ? 'play.fewMoves' : 'play.fewCells');
    return [say(`${kind}.rule`), unit].filter(Boolean).join(' ');
  }

  template() {
    const [{ name, entries }, { title, note, kind }, win] = [this.#course, this.#entry, this.#win()];
    const heading = title || name || [say(kind), entries.length > 1 && this.#index + 1].filter(Boolean).join(' ');
    document.title = `${heading} · Pathplay`;
    if (this.#puzzle.words !== words) this.#puzzle.words = words;
    const position = html`<button type="button" aria-haspopup="dialog" @click=${() => this.#list.show()}>${this.#index + 1} / ${entries.length}</button>`;
    render(
      html`<div slot="answer" ?hidden=${!win}>${win && this.#afterWin(win.count)}</div>
      <div slot="side" ?hidden=${kind !== 'snakes'}>${playersField(this.#puzzle)}</div>`,
      this.#puzzle,
    );
    return html`<header>
        ${mark('play.html', say('play.more'))}
        <h1 dir="auto">${heading}<small>${title && name}</small></h1>
        ${entries.length > 1 ? position : nothing}
      </header>
      <main class="round" data-kind=${kind}>
        <p id="goal" dir="auto">
          ${this.#toBeat ? html`<b>${say('play.challenged', this.#amount(this.#toBeat))}</b>` : html`<b>${note}</b>`}
          <span class="muted">${this.#goal()}</span>
        </p>
        ${this.#puzzle}
      </main>
      ${this.#list.template()}`;
  }
}
