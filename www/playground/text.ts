// Text in and out: the panel that mirrors the board, and files that are picked, dropped or pasted.

import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { Boards, decode, type Problem } from '../generated/full.js';
import { readFile } from '../shared/files.js';
import { say } from '../shared/language.js';
import { recall, remember } from '../shared/memory.js';
import { find, isForField, redraw, refusalOf } from '../shared/page.js';
import { button, panel, panelNamed, problem } from '../shared/parts.js';
import { archived } from '../shared/store.js';
import { explain } from '../words/speaker.js';
import { saveText } from './export.js';
import { announce } from './notices.js';
import { LARGE, puzzle } from './puzzle.js';
import type { Workspace } from './workspace.js';

/** A text with more characters or more lines is never laid out. */
const LONGEST_SHOWN = 200_000;
const MOST_LINES = 3000;
/** The core's limit in UTF-16, and one character more, which is enough to be refused. */
const MOST_BYTES = 2 ** 27 + 4;

const LINK = /^\s*[(<]?(https?:[^\s#]*)#\S*\s*$/;

/** What the panel has been through since the board last changed in any other way. */
interface Typing {
  /** The fullest text that the open draft has had, and how much of it has been in the panel all the while since. */
  fullest: string;
  kept: number;
  /** Whether typing has changed the draft since then, and whether it started that draft. */
  isChanged: boolean;
  isOwn: boolean;
}

const UNTYPED: Typing = { fullest: '', kept: 0, isChanged: false, isOwn: false };

const canShow = (text: string) => text.length <= LONGEST_SHOWN && text.split(/\r\n?|\n/).length <= MOST_LINES;
const area = () => find<HTMLTextAreaElement>('#text textarea');

export class Text {
  readonly #workspace: Workspace;
  /** What the panel holds: the board's own text, or what the user has typed or pasted. */
  #shown = '';
  #refusal: unknown;
  #typing: Typing = UNTYPED;
  /** The last text read, if it holds several boards. */
  #several: { text: string; count: number } | undefined;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    puzzle.onBoard((edited) => {
      if (edited) remember(this.#key(), '');
      this.#several = undefined;
      this.#mirror();
      this.#recall();
    });
    workspace.onSetChanged(() => area() === document.activeElement || this.#refusal || this.#mirror());
    document.onpaste = (event) => this.#paste(event);
    document.ondragover = (event) => !event.dataTransfer?.types.includes('Files');
    document.ondrop = (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      this.#open(file);
    };
  }

  #mirror(): void {
    const isShown = panelNamed('text').open && puzzle.forms && puzzle.forms.size <= LARGE;
    [this.#shown, this.#refusal] = [isShown ? this.#workspace.text : '', undefined];
    this.#typing = { fullest: this.#shown, kept: this.#shown.length, isChanged: false, isOwn: false };
    redraw();
  }

  /** Where a text that cannot be read yet is kept, beside the open sheet. */
  #key(): string {
    return `pathplay:text:${this.#workspace.sheet.id}`;
  }

  #recall(): void {
    const text = recall(this.#key());
    if (!text || puzzle.getAttribute('mode') === 'play') return;
    this.#refusal = refusalOf(() => this.#read(text, () => {}));
    this.#shown = text;
    this.#typing = UNTYPED;
    panelNamed('text').open = true;
  }

  /** Reads a text or a link, and lends its boards to `use`. */
  #read(text: string, use: (boards: Boards, parameters?: URLSearchParams) => void): void {
    const address = LINK.exec(text)?.[1];
    const boards = new Boards(address ? decode(text) : text, puzzle.about?.kind);
    use(boards, address ? new URLSearchParams(address.split('?')[1]) : undefined);
    this.#several = boards.count() > 1 && !boards.isSet() ? { text, count: boards.count() } : undefined;
    boards.free();
  }

  #openApart(text: string, index = 0): void {
    this.#read(text, (boards, parameters) => this.#workspace.receive({ boards, index }, parameters));
  }

  /** Typing edits the open draft, until half of its text or a board of its set is gone. What follows is another board, and a new draft. */
  #type(text: string): void {
    const isGrowing = text.length > this.#shown.length;
    let typing = { ...this.#typing, kept: Math.min(this.#typing.kept, text.length) };
    const place = (boards: Boards, parameters?: URLSearchParams) => {
      const isReplaced = 2 * typing.kept < typing.fullest.length || (!typing.fullest && !typing.isOwn);
      const isOtherKind = boards.kind(0) !== puzzle.about?.kind && !boards.isSet() && !typing.isOwn;
      const boardsBefore = this.#workspace.sheet.set?.entries.length ?? 0;
      const losesBoard = boardsBefore > (boards.isSet() ? boards.count() : 0) && !typing.isOwn;
      if (parameters || isReplaced || isOtherKind || losesBoard) {
        if (typing.isChanged) this.#read(typing.fullest, (old) => this.#workspace.replace(old));
        this.#workspace.receive({ boards, index: 0 }, parameters);
        const fullest = isGrowing || !typing.kept ? text : '';
        typing = { fullest, kept: fullest.length, isChanged: false, isOwn: true };
      } else {
        this.#workspace.replace(boards);
        const isFullest = typing.fullest ? text.length >= typing.fullest.length : isGrowing;
        typing = isFullest
          ? { ...typing, fullest: text, kept: text.length, isChanged: false }
          : { ...typing, isChanged: Boolean(typing.fullest) };
      }
    };
    remember(this.#key(), '');
    this.#refusal = refusalOf(() => this.#read(text, place));
    if (this.#refusal) remember(this.#key(), text);
    [this.#shown, this.#typing] = [text, typing];
    redraw();
  }

  /** Takes a text from outside. One that cannot be read goes into the panel, to be mended. */
  async #receive(text: string): Promise<void> {
    const drafts = archived(text);
    if (drafts) return announce(['drafts.loaded', [this.#workspace.store.merge(drafts)]]);
    const refusal = refusalOf(() => this.#openApart(text));
    if (!refusal) return;
    // A game has no panel, and leaving it would show its answer.
    if (puzzle.getAttribute('mode') === 'play') return announce(['text.refused', [explain(say, refusal)]]);
    [this.#shown, this.#refusal] = [canShow(text) ? text : '', refusal];
    remember(this.#key(), this.#shown);
    this.#typing = UNTYPED;
    panelNamed('text').open = true;
    await redraw();
    panelNamed('text').scrollIntoView({ block: 'nearest' });
    const mark = find('#text mark');
    if (mark) area().scrollTo(mark.offsetLeft - 120, mark.offsetTop - 60);
  }

  async #open(file: File | undefined): Promise<void> {
    if (file) this.#receive(await readFile(file.slice(0, MOST_BYTES)));
  }

  #paste(event: ClipboardEvent): void {
    const [isInPanel, data] = [event.composedPath()[0] === area(), event.clipboardData];
    const text = data?.getData('text') ?? '';
    if (isInPanel && text && canShow(text)) return;
    if (!isInPanel && isForField(event)) return;
    event.preventDefault();
    if (text) this.#receive(text);
    else this.#open(data?.files[0]);
  }

  /** The choice among the boards of a text that holds several. */
  several() {
    if (!this.#several) return nothing;
    const { text, count } = this.#several;
    const choose = (event: Event) => this.#openApart(text, (event.target as HTMLSelectElement).selectedIndex);
    const openAll = () => {
      const refusal = refusalOf(() =>
        this.#read(text, (boards) => this.#workspace.receive({ set: boards.contents() })),
      );
      if (refusal) announce(['text.refused', [explain(say, refusal)]]);
      this.#several = undefined;
    };
    return html`<label id="several" class="field">
      <span>${say('text.several', count)}</span>
      <select @change=${choose}>${Array.from({ length: count }, (_, index) => html`<option>${index + 1}</option>`)}</select>
    </label>${button('text.asSet', openAll)}`;
  }

  /** An unseen copy of the text as far as the error, which puts a mark under its place. */
  #mark() {
    const [{ span }, text] = [Object(this.#refusal) as Partial<Problem>, this.#shown];
    if (!span || !text) return nothing;
    const before = text.slice(0, span.start).replace(/\r\n?/g, '\n');
    return html`${before}<mark>${text.slice(span.start, span.end) || ' '}</mark>`;
  }

  template() {
    const follow = () => {
      find('#text pre').style.translate = `${-area().scrollLeft}px ${-area().scrollTop}px`;
    };
    const replace = () => {
      const { value, selectionStart, selectionEnd } = area();
      this.#typing = {
        ...this.#typing,
        kept: Math.min(this.#typing.kept, value.length - (selectionEnd - selectionStart)),
      };
    };
    const pick = async (event: Event) => {
      const picker = event.target as HTMLInputElement;
      await this.#open(picker.files?.[0]);
      picker.value = '';
    };
    const content = html`<div class="editor">
        <pre aria-hidden="true">${this.#mark()}</pre>
        <textarea rows="9" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
          aria-label=${say('text.label')} aria-describedby="text-problem" aria-invalid=${this.#refusal ? 'true' : nothing}
          placeholder=${(puzzle.forms?.size ?? 0) > LARGE ? say('text.large') : nothing}
          .value=${live(this.#shown)} @beforeinput=${replace} @input=${() => this.#type(area().value)} @scroll=${follow}></textarea>
      </div>
      ${problem(this.#refusal, 'text-problem')}
      <div class="row">
        ${button('text.open', () => find('#text [type=file]').click())}${button('save.text', () => saveText(this.#refusal && this.#shown ? { name: this.#workspace.name, text: this.#shown } : this.#workspace))}
        <input type="file" hidden @change=${pick}>
      </div>`;
    return panel('text', content, () => this.#refusal || this.#mirror());
  }
}
