// Drafts in the browser's storage, one key each, so that tabs never write over each other's lists.

const PREFIX = 'pathplay:draft:';
const VERSION = 1;

export interface Draft {
  id: string;
  /** The board, as a link code. */
  code: string;
  kind: string;
  title: string;
  /** What the user renamed it to. */
  name: string;
  /** Milliseconds since 1970. */
  saved: number;
  /** Set while its answer is not to be shown. */
  hidden?: true | undefined;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** The draft in a stored entry, if that is whole. */
function checked(id: string, entry: Record<string, never>): Draft | undefined {
  const { version, code, kind, title, name, saved, hidden } = entry as Partial<Draft> & { version?: number };
  const isDated = typeof saved === 'number' && new Date(saved).getTime() > 0;
  const whole = version === VERSION && isDated && [id, code, kind, title, name].every((it) => typeof it === 'string');
  return whole ? ({ id, code, kind, title, name, saved, hidden: hidden === true || undefined } as Draft) : undefined;
}

function parse(key: string): Draft | undefined {
  try {
    return checked(key.slice(PREFIX.length), JSON.parse(localStorage.getItem(key) ?? ''));
  } catch {
    return undefined;
  }
}

/** The drafts in a text that `Store.archive` wrote, or nothing for any other text. */
export function archived(text: string): Draft[] | undefined {
  if (!text.slice(0, 50).includes('"pathplay"')) return undefined;
  try {
    return JSON.parse(text).drafts.flatMap((entry: { id: never }) => checked(entry.id, entry) ?? []);
  } catch {
    return undefined;
  }
}

export class Store {
  /** Drafts that storage refused. They last as long as the tab. */
  readonly #unsaved = new Map<string, Draft>();
  readonly #report: (trouble: 'blocked' | 'full' | 'unreadable', present: boolean) => void;
  #blocked = false;
  #persisting: Promise<boolean> | undefined;

  constructor(report: (trouble: string, present: boolean) => void) {
    this.#report = report;
  }

  get(id: string): Draft | undefined {
    return this.#unsaved.get(id) ?? parse(PREFIX + id);
  }

  /** Newest first. What cannot be read is left exactly as it is. */
  list(): Draft[] {
    let keys: string[] = [];
    try {
      keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    } catch {
      this.#blocked = true;
      this.#report('blocked', true);
    }
    const stored = keys.map(parse);
    this.#report('unreadable', stored.includes(undefined));
    const drafts = stored.filter((draft): draft is Draft => draft !== undefined && !this.#unsaved.has(draft.id));
    return [...drafts, ...this.#unsaved.values()].sort((one, other) => other.saved - one.saved);
  }

  put(draft: Draft): void {
    const { id, ...rest } = draft;
    try {
      localStorage.setItem(PREFIX + id, JSON.stringify({ version: VERSION, ...rest }));
      this.#unsaved.delete(id);
      // Otherwise a browser may clear a site's storage, as Safari does after seven days without a visit.
      this.#persisting ??= navigator.storage?.persist().catch(() => false);
    } catch {
      this.#unsaved.set(id, draft);
    }
    this.#report(this.#blocked ? 'blocked' : 'full', this.#blocked || this.#unsaved.size > 0);
  }

  remove(id: string): void {
    this.#unsaved.delete(id);
    if (this.#blocked) return;
    localStorage.removeItem(PREFIX + id);
    // There may be room now.
    for (const draft of [...this.#unsaved.values()]) this.put(draft);
    this.#report('full', this.#unsaved.size > 0);
  }

  /** All the drafts, as the text of one file. */
  archive(): string {
    const drafts = this.list().map((draft) => ({ version: VERSION, ...draft }));
    return JSON.stringify({ pathplay: 'drafts', drafts }, null, 1);
  }

  /** Adds the drafts that are not here yet, writing over none, and says how many those were. */
  merge(drafts: Draft[]): number {
    const known = new Set(this.list().map(({ code, name }) => `${code} ${name}`));
    const fresh = drafts.filter(({ code, name }) => !known.has(`${code} ${name}`));
    for (const draft of fresh) this.put({ ...draft, id: newId() });
    return fresh.length;
  }

  isSaved(id: string): boolean {
    return !this.#unsaved.has(id);
  }
}
