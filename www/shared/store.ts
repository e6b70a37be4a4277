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
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

function parse(key: string): Draft | undefined {
  try {
    const { version, code, kind, title, name, saved } = JSON.parse(localStorage.getItem(key) ?? '');
    const whole = version === VERSION && [code, kind, title, name].every((it) => typeof it === 'string') && saved > 0;
    return whole ? { id: key.slice(PREFIX.length), code, kind, title, name, saved } : undefined;
  } catch {
    return undefined;
  }
}

export class Store {
  /** Drafts that storage refused. They last as long as the tab. */
  readonly #unsaved = new Map<string, Draft>();
  readonly #report: (trouble: 'blocked' | 'full' | 'unreadable', present: boolean) => void;
  #blocked = false;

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

  isSaved(id: string): boolean {
    return !this.#unsaved.has(id);
  }
}
