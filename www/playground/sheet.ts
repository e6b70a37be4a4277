// A board or a set that this tab has opened, and the draft that its edits go to.

import type { OpenBoard } from '../element/board.js';
import { type Contents, type Entry, packSet } from '../generated/full.js';
import { say } from '../shared/language.js';
import { type Draft, newId, type Store } from '../shared/store.js';
import { announce } from './notices.js';

export function nameOf({ name, title, kind }: Pick<Draft, 'name' | 'title' | 'kind'>): string {
  return name || title || say(kind);
}

type Saved = Pick<Draft, 'code' | 'kind' | 'title'>;

function summary(set: Contents): Saved {
  return { code: packSet(set), kind: 'set', title: set.name.trim() };
}

/** The drafts that this tab has edited. It holds a lock on each for as long as it lives, which other tabs can see. */
const edited = new Set<string>();

function claim(id: string): void {
  if (!edited.has(id)) navigator.locks?.request(id, () => new Promise(() => {})).catch(() => {});
  edited.add(id);
}

/**
 * A sheet is `loose` until it is first saved, and so has no draft. Opened from a draft, it is `borrowed`. Saving makes
 * it `own`, and gives it a new draft if it was loose or `contested`, which means that another tab is editing the old one.
 */
type Standing = 'loose' | 'borrowed' | 'contested' | 'own';

export class Sheet {
  /** Of its draft, which a loose sheet has yet to store. */
  id: string;
  /** The board as this tab last saved or found it. */
  code: string;
  hidden: boolean;
  /** The set that its code holds, if any, and the board of it that is shown. */
  set: Contents | undefined;
  index = 0;
  /** The sheet that this one took the place of, for undo, and the one that undo has just left, for redo. */
  before: Sheet | undefined;
  after: Sheet | undefined;
  /** Its board, history and game, while another sheet is open. */
  parked: OpenBoard | undefined;
  readonly #store: Store;
  #standing: Standing = 'loose';

  constructor(store: Store, { id = newId(), code = '', hidden = false }) {
    [this.#store, this.id, this.code, this.hidden] = [store, id, code, hidden];
  }

  get isLoose(): boolean {
    return this.#standing === 'loose';
  }

  /** Catches up with what is stored, which another tab may have changed. */
  async borrow(): Promise<void> {
    const draft = this.#store.get(this.id);
    if (!draft || (draft.code === this.code && !this.isLoose)) return;
    this.unpark();
    [this.code, this.hidden, this.#standing] = [draft.code, Boolean(draft.hidden), 'borrowed'];
    const { held = [] } = (await navigator.locks?.query().catch(() => {})) ?? {};
    const isHeld = held.some(({ name }) => name === draft.id) && !edited.has(draft.id);
    if (this.#standing === 'borrowed' && isHeld) this.#standing = 'contested';
  }

  /** Saves a board, in a set as the one that is shown. */
  save(board: Saved): void {
    if (this.set) Object.assign(this.set.entries[this.index] as Entry, board);
    this.#put(this.set ? summary(this.set) : board);
  }

  /** Saves a set in place of what it holds. */
  saveSet(set: Contents, index: number): void {
    this.#put(summary(set));
    [this.set, this.index] = [set, index];
  }

  #put(board: Saved): void {
    const stored = this.#store.get(this.id);
    let name = stored?.name ?? '';
    const isTaken = stored && (this.#standing === 'contested' || stored.code !== this.code);
    if (isTaken) {
      [this.id, name] = [newId(), say('drafts.copyOf', nameOf(stored))];
      announce(['drafts.forked', [name]]);
    }
    claim(this.id);
    [this.code, this.#standing] = [board.code, 'own'];
    this.#store.put({ id: this.id, ...board, name, saved: Date.now(), hidden: this.hidden || undefined });
  }

  reveal(): void {
    this.hidden = false;
    const stored = this.#store.get(this.id);
    if (stored) this.#store.put({ ...stored, hidden: undefined });
  }

  /** Frees its history. */
  unpark(): void {
    this.parked?.close();
    this.parked = undefined;
  }
}
