// Which board is open, and which draft its edits go to. Opening other work never writes over a draft.

import { type Boards, gallery, kinds } from '../generated/full.js';
import { addressedDraft, showBoard, surviveReloads } from '../shared/address.js';
import { type Draft, newId, type Store } from '../shared/store.js';
import { LARGE, puzzle } from './page.js';

/** Milliseconds without an edit after which a large board is saved. */
const IDLE = 1000;

export function firstExample(kind: string): string {
  return gallery(kind)[0]?.text ?? '';
}

export class Workspace {
  readonly store: Store;
  /** The open board as this tab last stored or found it. A link or an example has none until it is edited. */
  draft: Draft | undefined;
  /** For each kind, how to get back to what was open. */
  readonly #left = new Map<string, () => void>();
  #reopen = () => {};
  #waiting = 0;

  constructor(store: Store) {
    this.store = store;
    puzzle.onBoard((edited) => {
      if (!puzzle.about) return;
      if (edited) this.#edited();
      this.#left.set(puzzle.about.kind, this.#reopen);
    });
    addEventListener('pagehide', () => this.flush());
    // After the above, whose save may start a draft.
    surviveReloads();
    document.addEventListener('visibilitychange', () => this.flush());
    // When another tab carries on with this draft, this tab's version becomes a draft of its own.
    addEventListener('storage', () => this.#overtaken() && this.#save());
  }

  /** The open board's kind, or with no board the first. */
  get kind(): string {
    return puzzle.about?.kind ?? kinds()[0] ?? '';
  }

  /** Opens what the address names; with nothing there, the last draft, or else the first example. */
  openAddress(): void {
    const [code, drafts] = [location.hash.slice(1), this.store.list()];
    const own = drafts.find(({ id }) => id === addressedDraft());
    const draft = own ?? drafts.find((draft) => !code || draft.code === code);
    if (draft) this.openDraft(draft);
    else if (code) this.#open({ code });
    else this.openText(firstExample(this.kind));
  }

  openDraft(draft: Draft): void {
    this.#open({ code: draft.code }, draft);
  }

  openText(text: string): void {
    this.#open({ text });
  }

  switchTo(kind: string): void {
    this.flush();
    const [reopen, draft] = [this.#left.get(kind), this.store.list().find((draft) => draft.kind === kind)];
    if (reopen) reopen();
    else if (draft) this.openDraft(draft);
    else this.openText(firstExample(kind));
  }

  /** Puts a board that has been read in place of the open one, so that undo brings that back. */
  adopt(boards: Boards, index: number, apart: boolean): void {
    if (!puzzle.about) this.openText(firstExample(boards.kind()));
    if (apart || boards.kind() !== puzzle.about?.kind) this.branch();
    puzzle.replace(boards, index);
  }

  /** Leaves the open draft as it is. The next edit starts another. */
  branch(): void {
    this.flush();
    this.draft = undefined;
  }

  /** Saves now what was waiting for a pause. */
  flush(): void {
    if (this.#waiting) this.#save();
  }

  #open(source: { code: string } | { text: string }, draft?: Draft): void {
    this.flush();
    this.draft = draft;
    this.#remember(source, draft);
    Object.assign(puzzle, source);
    showBoard('code' in source ? source.code : puzzle.code, draft?.id);
  }

  #remember(source: { code: string } | { text: string }, draft?: Draft): void {
    this.#reopen = () => this.#open(source, draft);
  }

  #edited(): void {
    clearTimeout(this.#waiting);
    if ((puzzle.forms?.size ?? 0) <= LARGE) {
      this.#save();
    } else {
      this.#waiting = window.setTimeout(() => this.#saveApart(), IDLE);
      showBoard('', this.draft?.id);
    }
  }

  #overtaken(): boolean {
    const stored = this.draft && this.store.get(this.draft.id);
    return stored !== undefined && stored.code !== this.draft?.code;
  }

  /** Until the worker answers, the board still counts as waiting, so that leaving the page saves it at once. */
  #saveApart(): void {
    const [turn, worker] = [this.#waiting, new Worker(new URL('./encoder.ts', import.meta.url), { type: 'module' })];
    worker.onmessage = worker.onerror = (event: Event) => {
      worker.terminate();
      if (turn === this.#waiting) this.#save((event as MessageEvent<string | undefined>).data);
    };
    worker.postMessage(puzzle.text);
  }

  #save(code = puzzle.code): void {
    clearTimeout(this.#waiting);
    this.#waiting = 0;
    if (!puzzle.about) return;
    const [{ kind, title }, old] = [puzzle.about, this.draft];
    const own = old?.kind === kind && !this.#overtaken() ? old : undefined;
    const name = (own && this.store.get(own.id)?.name) ?? '';
    // A version that is only being kept from another tab is no newer for that.
    const saved = old?.code === code ? old.saved : Date.now();
    this.draft = { id: own?.id ?? newId(), code, kind, title, name, saved };
    this.store.put(this.draft);
    this.#remember({ code }, this.draft);
    this.#left.set(kind, this.#reopen);
    showBoard(code, this.draft.id);
  }
}
