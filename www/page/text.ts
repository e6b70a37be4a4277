// Text in and out: the panel that mirrors the board, and files that are picked, dropped or pasted.

import { assign, make, setText, setValue } from '../element/dom.js';
import { readFile } from '../element/source.js';
import { Boards, decode } from '../generated/playground.js';
import type { PathplayError } from '../pathplay.js';
import { saveText } from './export.js';
import { find, isForField, LARGE, puzzle, say, sentence } from './puzzle.js';
import type { Workspace } from './workspace.js';

/** A longer text is never laid out. */
const LONGEST_SHOWN = 200_000;
/** Twice the core's limit, since UTF-16 takes two bytes a character. */
const LARGEST_FILE = 2 ** 27 + 2;

export function startText(workspace: Workspace, reveal: () => void): void {
  const panel = find<HTMLDetailsElement>('#text');
  const [area, backdrop, problem] = [
    find<HTMLTextAreaElement>('textarea', panel),
    find('pre', panel),
    find('.problem', panel),
  ];
  const [several, choice] = [find('#several'), find<HTMLSelectElement>('#several select')];
  const picker = find<HTMLInputElement>('[type=file]', panel);
  /** The last text read, if it holds several boards. */
  let source = '';
  /** While a text's board is being put in place, the panel keeps that text. */
  let placing = false;

  const mirror = () => {
    const large = (puzzle.forms?.size ?? 0) > LARGE;
    setValue(area, panel.open && puzzle.state && !large ? puzzle.text : '');
    assign(area, { placeholder: large && say('text.large') });
    mark();
  };

  /** Shows an error and marks its place; with none, clears both. */
  const mark = (error?: unknown) => {
    const { line, column } = (error ?? {}) as Partial<PathplayError>;
    setText(problem, error ? sentence(error) : '');
    assign(area, { 'aria-invalid': error ? 'true' : null });
    backdrop.replaceChildren();
    if (!line || !column || !area.value) return;
    const letters = [...(area.value.split('\n')[line - 1] ?? '')];
    const spot = make('mark', {}, letters[column - 1] ?? ' ');
    backdrop.append('\n'.repeat(line - 1), make('span', {}, letters.slice(0, column - 1).join(''), spot));
    if (document.activeElement !== area) area.scrollTo(spot.offsetLeft - 120, spot.offsetTop - 60);
    follow();
  };
  const follow = () => {
    backdrop.style.translate = `${-area.scrollLeft}px ${-area.scrollTop}px`;
  };

  /** Puts one of a text's boards in place, and says how many it holds. */
  const place = (text: string, index: number, apart: boolean) => {
    const boards = new Boards(text, puzzle.state?.kind);
    const count = boards.count();
    [source, placing] = [count > 1 ? text : '', true];
    workspace.adopt(boards, index, apart);
    placing = false;
    boards.free();
    return count;
  };

  /** Reads a text into the board. With `apart`, it starts a draft of its own. */
  const read = (text: string, apart: boolean) => {
    try {
      const linked = /^\s*https?:\S*#\w*\s*$/.test(text);
      const count = place(linked ? decode(text) : text, 0, apart || linked);
      several.hidden = count < 2;
      setText(find('span', several), say('text.several', count));
      choice.replaceChildren(...Array.from({ length: count }, (_, index) => make('option', {}, `${index + 1}`)));
      if (apart) mirror();
      else mark();
    } catch (error) {
      if (apart) {
        reveal();
        panel.open = true;
        area.value = text.length > LONGEST_SHOWN ? '' : text;
        panel.scrollIntoView({ block: 'nearest' });
      }
      mark(error);
    }
  };

  const open = async (file: File | undefined) => {
    if (!file) return;
    try {
      if (file.size > LARGEST_FILE) throw new Error('the file is past the limit of 64 MiB');
      read(await readFile(file), true);
    } catch (error) {
      panel.open = true;
      mark(error);
    }
  };

  puzzle.onBoard(() => {
    if (placing) return;
    several.hidden = true;
    mirror();
  });
  panel.ontoggle = () => problem.textContent || mirror();
  area.oninput = () => read(area.value, false);
  area.onscroll = follow;
  choice.onchange = () => {
    place(source, choice.selectedIndex, true);
    mirror();
  };
  find('[name=open]', panel).onclick = () => picker.click();
  find('[name=save]', panel).onclick = saveText;
  picker.onchange = async () => {
    await open(picker.files?.[0]);
    picker.value = '';
  };
  document.onpaste = (event) => {
    const [target, data] = [event.composedPath()[0] as Element, event.clipboardData];
    const text = data?.getData('text') ?? '';
    const replacesAll = area.selectionEnd - area.selectionStart === area.value.length;
    if (target === area && text.length <= LONGEST_SHOWN) {
      // A whole new board in the panel is other work than the one that it replaces.
      if (replacesAll) workspace.branch();
      return;
    }
    if (target !== area && isForField(event)) return;
    event.preventDefault();
    if (text) read(text, true);
    else open(data?.files[0]);
  };
  document.ondragover = (event) => !event.dataTransfer?.types.includes('Files');
  document.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    open(file);
  };
}
