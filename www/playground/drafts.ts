// The dialog that lists the drafts.

import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing } from 'lit/html.js';
import { download } from '../shared/files.js';
import { say } from '../shared/language.js';
import { find, redraw } from '../shared/page.js';
import { button, Dialog } from '../shared/parts.js';
import { thumbnail } from '../shared/pictures.js';
import { type Draft, newId } from '../shared/store.js';
import { nameOf } from './sheet.js';
import type { Workspace } from './workspace.js';

/** The drafts whose rows are drawn at first, and added with each press of More. */
const PAGE = 50;

/** Thumbnails are drawn in turn, each in a task of its own, so that the dialog opens at once. */
let drawing = Promise.resolve();

function picture({ code, hidden }: Draft) {
  const draw = (image: Element | undefined) => {
    drawing = drawing.then(async () => {
      await new Promise((resolve) => setTimeout(resolve));
      const address = image?.isConnected && thumbnail(code, { mode: hidden ? 'play' : 'watch' });
      if (address) image.setAttribute('src', address);
    });
  };
  return html`<img alt="" ${ref(draw)}>`;
}

export class Drafts {
  readonly dialog = new Dialog('drafts', 'page.drafts', () => this.#content());
  readonly #workspace: Workspace;
  /** In the order that they had when the dialog opened. A deleted one keeps its place, so that it can come back. */
  #rows: Draft[] = [];
  #shown = PAGE;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  show(): void {
    this.#workspace.flush();
    [this.#rows, this.#shown] = [this.#workspace.store.list(), PAGE];
    this.dialog.show();
  }

  /** Redraws, and puts the focus on a row, since the pressed button may be gone. */
  async #focus(id: string): Promise<void> {
    await redraw();
    find(`#drafts [data-id="${CSS.escape(id)}"] button`).focus();
  }

  #row(row: Draft) {
    const { store } = this.#workspace;
    const stored = store.get(row.id);
    const latest = () => Object.assign(row, store.get(row.id));
    if (!stored) {
      const restore = () => {
        store.put(row);
        this.#focus(row.id);
      };
      return html`<li class="deleted" data-id=${row.id}><span>${say('drafts.deleted', nameOf(row))}</span>${button('undo', restore)}</li>`;
    }
    const rename = (event: Event) => store.put({ ...latest(), name: (event.target as HTMLInputElement).value.trim() });
    const open = () => {
      this.dialog.close();
      this.#workspace.openDraft(row.id);
    };
    const duplicate = () => {
      // Just older than its original, which stays the one that a bare visit opens.
      const copy = { ...latest(), id: newId(), name: say('drafts.copyOf', nameOf(row)), saved: row.saved - 1 };
      store.put(copy);
      this.#rows.splice(this.#rows.indexOf(row) + 1, 0, copy);
      this.#focus(copy.id);
    };
    const remove = () => {
      store.remove(latest().id);
      this.#focus(row.id);
    };
    const date = new Date(stored.saved).toLocaleString(say('language'), { dateStyle: 'medium', timeStyle: 'short' });
    return html`<li data-id=${row.id} aria-current=${row.id === this.#workspace.sheet.id || nothing}>
      ${guard([stored.code], () => picture(stored))}
      <div>
        <input value=${nameOf(stored)} aria-label=${say('drafts.name')} maxlength="200" dir="auto" @input=${rename}>
        <small>${say(row.kind)} · ${store.isSaved(row.id) ? date : say('drafts.unsaved')}${stored.hidden && ` · ${say('drafts.hidden')}`}</small>
        <div class="row">${button('drafts.open', open)}${button('drafts.duplicate', duplicate)}${button('drafts.remove', remove)}</div>
      </div>
    </li>`;
  }

  #content() {
    const rows = repeat(
      this.#rows.slice(0, this.#shown),
      ({ id }) => id,
      (row) => this.#row(row),
    );
    const saveAll = () =>
      download(new Blob([this.#workspace.store.archive()], { type: 'application/json' }), 'pathplay-drafts.json');
    const showMore = () => {
      this.#shown += PAGE;
      redraw();
    };
    const left = this.#rows.length - this.#shown;
    const load = () => {
      this.dialog.close();
      find('#text [type=file]').click();
    };
    return html`<p class="muted">${say('drafts.about')}</p>
      <div class="row">${this.#rows.length ? button('drafts.saveAll', saveAll) : nothing}${button('drafts.load', load)}</div>
      <ul>${this.#rows.length ? rows : html`<li class="deleted">${say('drafts.none')}</li>`}</ul>
      <button type="button" ?hidden=${left <= 0} @click=${showMore}>${say('more', left)}</button>`;
  }
}
