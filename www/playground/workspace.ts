// Which sheet is open. An edit changes the open sheet's draft, and every other board gets a sheet of its own.

import type { OpenBoard } from '../element/board.js';
import { MODES } from '../element/screen.js';
import {
  type Boards,
  blank,
  type Contents,
  decode,
  type Entry,
  encode,
  kinds,
  packSet,
  unpackSet,
} from '../generated/full.js';
import { follow, onNavigation, type Place, visit } from '../shared/address.js';
import { recall, remember } from '../shared/memory.js';
import { Store } from '../shared/store.js';
import { IDLE, inWorker } from './encoding.js';
import { firstExample } from './examples.js';
import { isSearching } from './lesson.js';
import { announce, reportTrouble } from './notices.js';
import { LARGE, puzzle } from './puzzle.js';
import { nameOf, Sheet } from './sheet.js';

/** So many sheets keep their history while another is open. */
const MOST_PARKED = 20;
/** A draft's longer code stays out of the address. */
const LONGEST_ADDRESS = 8000;

type Source = { text: string } | { code: string } | { boards: Boards; index: number } | { set: Contents };

const gameKey = ({ id, index }: Sheet) => `pathplay:game:${id}${index ? `:${index}` : ''}`;

/** The set that a code holds, if any. The element tells what is wrong with a code that cannot be read. */
function setIn(code: string): Contents | undefined {
  try {
    return unpackSet(code);
  } catch {
    return undefined;
  }
}

/** The mode that a link asks for. An unknown one must not show the answer. */
function modeIn(parameters: URLSearchParams): string {
  const mode = parameters.get('mode')?.toLowerCase() || 'edit';
  return MODES.find((known) => known === mode) ?? 'play';
}

export class Workspace {
  readonly store = new Store(reportTrouble);
  sheet = new Sheet(this.store, {});
  /** Those opened in this tab, the latest last, each with its kind. */
  readonly #sheets = new Map<Sheet, string | undefined>();
  /** Set while a large board waits to be saved. It calls that off. */
  #unsaved: (() => void) | undefined;
  #setChanged = () => {};
  /** The history and the game of each board of a set that has been left for another. */
  readonly #resting = new WeakMap<Entry, OpenBoard>();

  constructor() {
    puzzle.onBoard((edited) => edited && this.#edited());
    puzzle.onMode(() => follow(this.#place()));
    // Later, since the step also changes halfway through opening another sheet.
    puzzle.addEventListener('puzzle-step', () => queueMicrotask(() => follow(this.#place())));
    puzzle.continueHistory((action) => {
      const [from, to] = [this.sheet, action === 'undo' ? this.sheet.before : action === 'redo' && this.sheet.after];
      if (!to) return undefined;
      return () => this.#go(action === 'undo' ? Object.assign(to, { after: from }) : to);
    });
    onNavigation((draft) => this.openAddress(draft));
    addEventListener('pagehide', () => this.flush());
    document.addEventListener('visibilitychange', () => this.flush());
  }

  /** The open board's kind, or with no board the first. */
  get kind(): string {
    return puzzle.about?.kind ?? kinds()[0] ?? '';
  }

  /** What the open board's files are called. */
  get name(): string {
    return nameOf({
      kind: this.sheet.set ? 'set' : this.kind,
      title: this.sheet.set?.name ?? puzzle.about?.title ?? '',
      name: this.store.get(this.sheet.id)?.name ?? '',
    });
  }

  /** The link code of the open board, or of its whole set. */
  get code(): string {
    this.flush();
    return this.sheet.set ? this.sheet.code : puzzle.code;
  }

  get text(): string {
    return this.sheet.set ? decode(this.code) : puzzle.text;
  }

  /** Shows another board of the open set. */
  showBoard(index: number): void {
    this.#within(() => {
      this.sheet.index = index;
    });
  }

  /** Saves a set in place of the open board or set, and shows one of its boards. */
  changeSet(set: Contents, index: number): void {
    this.#within(() => this.sheet.saveSet(set, index));
    this.#sheets.set(this.sheet, 'set');
    // Undo would otherwise seem to take back this change, by leaving the set.
    this.sheet.before = undefined;
    this.#setChanged();
  }

  /** Adds a board to the open set after the one that is shown, or in its place if that is still blank. */
  insert(code: string): void {
    const [{ set, index }, { kind }] = [this.sheet, this];
    if (!set) return;
    const isBlank = puzzle.code === encode(blank(kind), undefined) && puzzle.code !== code;
    const [place, note] = isBlank ? [index, set.entries[index]?.note ?? ''] : [index + 1, ''];
    this.changeSet(
      { ...set, entries: set.entries.toSpliced(place, Number(isBlank), { code, kind, title: '', note }) },
      place,
    );
  }

  /** Puts what a text holds in place of the open board or set, as an edit. */
  replace(boards: Boards): void {
    if (boards.isSet()) {
      const set = boards.contents();
      const isChanged = (entry: Entry, position: number) => entry.code !== this.sheet.set?.entries[position]?.code;
      const changed = set.entries.findIndex(isChanged);
      this.changeSet(set, changed < 0 ? Math.min(this.sheet.index, set.entries.length - 1) : changed);
    } else {
      [this.sheet.set, this.sheet.index] = [undefined, 0];
      puzzle.replace(boards, 0);
    }
  }

  /** Opens the draft that the address belongs to, or else its code, the last draft or the first example. */
  openAddress(id: string | undefined): void {
    const [code, parameters, [latest]] = [
      location.hash.slice(1),
      new URLSearchParams(location.search),
      this.store.list(),
    ];
    const hidden = modeIn(parameters) === 'play';
    const known = this.#known(id) ?? (code ? undefined : this.#known(latest?.id));
    if (known) this.#enter(known);
    else this.#enter(new Sheet(this.store, { id, hidden }), code ? { code } : { text: firstExample(this.kind) });
    const index = Number(parameters.get('index'));
    if (index && this.sheet.set?.entries[index]) this.showBoard(index);
    this.#view(parameters);
    follow(this.#place());
  }

  onSetChanged(listener: () => void): void {
    this.#setChanged = listener;
  }

  openDraft(id: string): void {
    const sheet = this.#known(id);
    if (sheet && sheet !== this.sheet) this.#go(sheet);
  }

  switchTo(kind: string): void {
    const last = [...this.#sheets].findLast(([, its]) => its === kind)?.[0];
    const sheet = last ?? this.#known(this.store.list().find((draft) => draft.kind === kind)?.id);
    if (sheet) this.#go(sheet);
    else this.browse({ text: firstExample(kind) });
  }

  /** Opens an example or a blank board, which becomes a draft only when it is edited. */
  browse(source: Source): void {
    this.#go(new Sheet(this.store, {}), source);
  }

  /** Opens a board that was typed, pasted or generated, as a new draft. Undo leads back to the one before. */
  receive(source: Source, parameters?: URLSearchParams): void {
    const sheet = new Sheet(this.store, { hidden: parameters && modeIn(parameters) === 'play' });
    sheet.before = puzzle.about && this.sheet;
    this.#go(sheet, source, parameters);
    const isKept = sheet.code.length <= LONGEST_ADDRESS && this.store.list().some(({ code }) => code === sheet.code);
    if (!isKept || sheet.hidden) this.#edited();
  }

  /** Saves now what was waiting for a pause, and the game in progress. */
  flush(): void {
    if (this.#unsaved) this.#save();
    if (puzzle.about) remember(gameKey(this.sheet), puzzle.game);
  }

  /** The sheet of a draft, or a loose one that this tab has opened. */
  #known(id: string | undefined): Sheet | undefined {
    const opened = [...this.#sheets.keys()].find((sheet) => sheet.id === id);
    return opened ?? (id && this.store.get(id) ? new Sheet(this.store, { id }) : undefined);
  }

  /** Makes a change within the open sheet, and shows the board that it has then come to. */
  #within(change: () => void): void {
    const shown = () => this.sheet.set?.entries[this.sheet.index];
    this.flush();
    const before = shown();
    change();
    const entry = shown();
    if (entry && entry !== before) {
      const [left, resting] = [puzzle.park(), this.#resting.get(entry)];
      if (before && left) this.#resting.set(before, left);
      this.#resting.delete(entry);
      if (resting) puzzle.resume(resting);
      else puzzle.code = entry.code;
    }
    follow(this.#place());
  }

  #go(sheet: Sheet, source?: Source, parameters?: URLSearchParams): void {
    this.#enter(sheet, source);
    if (parameters?.has('mode')) this.#view(parameters);
    visit(this.#place());
  }

  #enter(sheet: Sheet, source?: Source): void {
    this.flush();
    announce();
    this.sheet.parked = puzzle.park();
    this.sheet = sheet;
    sheet.borrow();
    if (sheet.hidden) puzzle.setAttribute('mode', 'play');
    const { parked } = sheet;
    sheet.parked = undefined;
    if (parked) puzzle.resume(parked);
    else this.#open(sheet, source);
    this.#sheets.delete(sheet);
    this.#sheets.set(sheet, sheet.set ? 'set' : puzzle.about?.kind);
    for (const old of [...this.#sheets.keys()].slice(0, -1 - MOST_PARKED)) old.unpark();
  }

  /** Opens a sheet's board afresh, from its code unless it has another source. */
  #open(sheet: Sheet, source: Source = { code: sheet.code }): void {
    const given =
      'boards' in source && source.boards.isSet() ? source.boards.contents() : 'set' in source && source.set;
    sheet.code = given ? packSet(given) : 'code' in source ? source.code : '';
    sheet.set = setIn(sheet.code);
    if (!sheet.set?.entries[sheet.index]) sheet.index = 0;
    if (sheet.set) puzzle.code = sheet.set.entries[sheet.index]?.code;
    else if ('boards' in source) puzzle.openBoard(source.boards, source.index);
    else Object.assign(puzzle, source);
    puzzle.game = recall(gameKey(sheet)) ?? '';
    sheet.code ||= this.#isLarge() ? '' : puzzle.code;
  }

  /** Shows the board as a link's parameters ask, unless it is hidden. */
  #view(parameters: URLSearchParams): void {
    puzzle.setAttribute('algorithm', parameters.get('algorithm') ?? '');
    puzzle.setAttribute('mode', this.sheet.hidden ? 'play' : modeIn(parameters));
    if (isSearching()) Object.assign(puzzle, { layers: parameters.get('layers'), quiz: parameters.get('quiz') });
    if (puzzle.about && puzzle.getAttribute('mode') !== 'play') puzzle.step = Number(parameters.get('step'));
  }

  #place(): Place {
    const [{ id, code, isLoose }, mode] = [this.sheet, puzzle.getAttribute('mode')];
    const searching = (value: string | null) => (mode === 'search' && value) || null;
    const parameters = {
      mode: mode === 'edit' ? null : mode,
      algorithm: searching(puzzle.getAttribute('algorithm')),
      step: searching(puzzle.step ? `${puzzle.step}` : ''),
      layers: searching(puzzle.getAttribute('layers')),
      quiz: searching(puzzle.quiz ? 'true' : ''),
      index: this.sheet.index ? `${this.sheet.index}` : null,
      lang: null,
    };
    // A loose sheet has only its address to be found by.
    return { draft: id, code: this.#unsaved || (code.length > LONGEST_ADDRESS && !isLoose) ? '' : code, parameters };
  }

  #isLarge(): boolean {
    return (puzzle.forms?.size ?? 0) > LARGE;
  }

  #edited(): void {
    this.sheet.after = undefined;
    this.#sheets.set(this.sheet, this.sheet.set ? 'set' : puzzle.about?.kind);
    if (this.#isLarge()) {
      this.#unsaved?.();
      this.#unsaved = inWorker({ text: () => puzzle.text, delay: IDLE }, (code) => {
        this.#save(code);
        follow(this.#place());
      });
    } else {
      this.#save();
    }
    follow(this.#place());
  }

  #save(code = puzzle.code): void {
    this.#unsaved?.();
    this.#unsaved = undefined;
    if (!puzzle.about) return;
    this.sheet.save({ code, kind: puzzle.about.kind, title: puzzle.about.title });
  }
}
