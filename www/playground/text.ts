// Text in and out: the panel that mirrors the board, and files that are picked, dropped or pasted.

import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { Boards, decode, type Problem } from '../generated/full.js';
import { readFile } from '../shared/files.js';
import { saveText } from './export.js';
import { find, isForField, LARGE, puzzle, redraw, refusalOf, say } from './page.js';
import { button, panel, panelNamed, problem } from './parts.js';
import type { Workspace } from './workspace.js';

/** A longer text is never laid out. */
const LONGEST_SHOWN = 200_000;
/** The core's limit in UTF-16, and one character more, which is enough to be refused. */
const MOST_BYTES = 2 ** 27 + 4;

const area = () => find<HTMLTextAreaElement>('#text textarea');

export class Text {
  readonly #workspace: Workspace;
  readonly #reveal: () => void;
  /** What the panel holds: the board's own text, or what the user has typed or pasted. */
  #shown = '';
  #refusal: unknown;
  /** The last text read, if it holds several boards. */
  #several: { text: string; count: number } | undefined;

  constructor(workspace: Workspace, reveal: () => void) {
    [this.#workspace, this.#reveal] = [workspace, reveal];
    puzzle.onBoard(() => {
      this.#several = undefined;
      this.#mirror();
    });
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
    [this.#shown, this.#refusal] = [isShown ? puzzle.text : '', undefined];
    redraw();
  }

  /** Puts one of a text's boards in place. With `apart`, it starts a draft of its own. */
  #place(text: string, index: number, apart: boolean): void {
    const isLink = /^\s*https?:\S*#\w*\s*$/.test(text);
    const boards = new Boards(isLink ? decode(text) : text, puzzle.about?.kind);
    this.#workspace.adopt(boards, index, apart || isLink);
    this.#several = boards.count() > 1 ? { text, count: boards.count() } : undefined;
    boards.free();
  }

  #type(text: string): void {
    this.#refusal = refusalOf(() => this.#place(text, 0, false));
    this.#shown = text;
    redraw();
  }

  /** Takes a text from outside. One that cannot be read goes into the panel, to be mended. */
  async #receive(text: string): Promise<void> {
    const refusal = refusalOf(() => this.#place(text, 0, true));
    if (!refusal) return;
    this.#reveal();
    [this.#shown, this.#refusal] = [text.length > LONGEST_SHOWN ? '' : text, refusal];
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
    if (isInPanel && text.length <= LONGEST_SHOWN) {
      // A whole new board in the panel is other work than the one that it replaces.
      if (area().selectionEnd - area().selectionStart === area().value.length) this.#workspace.branch();
      return;
    }
    if (!isInPanel && isForField(event)) return;
    event.preventDefault();
    if (text) this.#receive(text);
    else this.#open(data?.files[0]);
  }

  /** The choice among the boards of a text that holds several. */
  several() {
    if (!this.#several) return nothing;
    const { text, count } = this.#several;
    const choose = (event: Event) => this.#place(text, (event.target as HTMLSelectElement).selectedIndex, true);
    return html`<label id="several" class="field">
      <span>${say('text.several', count)}</span>
      <select @change=${choose}>${Array.from({ length: count }, (_, index) => html`<option>${index + 1}</option>`)}</select>
    </label>`;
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
          .value=${live(this.#shown)} @input=${() => this.#type(area().value)} @scroll=${follow}></textarea>
      </div>
      ${problem(this.#refusal, 'text-problem')}
      <div class="row">
        ${button('text.open', () => find('#text [type=file]').click())}${button('save.text', saveText)}
        <input type="file" hidden @change=${pick}>
      </div>`;
    return panel('text', content, () => this.#refusal || this.#mirror());
  }
}
