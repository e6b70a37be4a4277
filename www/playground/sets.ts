// Sets in the playground: the strip of a set's boards, and the panel that adds the open board to one.

import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing } from 'lit/html.js';
import { blank, type Contents, type Entry, encode, handout, unpackSet } from '../generated/full.js';
import { say } from '../shared/language.js';
import { find, redraw, refusalOf } from '../shared/page.js';
import { button, panel, problem } from '../shared/parts.js';
import { thumbnail } from '../shared/pictures.js';
import { utter } from '../words/speaker.js';
import { puzzle } from './puzzle.js';
import { nameOf, Sheet } from './sheet.js';
import type { Workspace } from './workspace.js';

/** The strip draws the boards this near to the open one, and only numbers the others. */
const NEAR = 24;

function glance({ code }: Entry, isHidden: boolean) {
  const picture = thumbnail(code, { mode: isHidden ? 'play' : 'watch' });
  if (!picture) return nothing;
  const { answer, traps } = handout(code);
  const facts = html`<b>${utter(say, answer)}</b>${traps === null ? nothing : html`<small>${say('set.traps', traps)}</small>`}`;
  return html`<img alt="" src=${picture}>${isHidden ? nothing : facts}`;
}

export class Sets {
  readonly #workspace: Workspace;
  /** The boards that were removed, each with where it was and the draft that now holds it. */
  #removed: { sheet: Sheet; entry: Entry; index: number; draft: Sheet }[] = [];
  #refusal: unknown;
  /** A phone shows the commands only when asked. */
  #isUnfolded = false;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    puzzle.onBoard(async (edited) => {
      await redraw();
      if (!edited) find('#strip [aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    });
  }

  #attempt(action: () => void): void {
    this.#refusal = refusalOf(action);
    redraw();
  }

  #change(set: Contents, index: number): void {
    this.#attempt(() => this.#workspace.changeSet(set, index));
  }

  #commands(set: Contents, index: number) {
    const { entries } = set;
    const entry = entries[index] as Entry;
    const change = (changed: Entry[], to: number) => this.#change({ ...set, entries: changed }, to);
    const move = (key: string, sign: string, to: number) =>
      html`<button type="button" title=${say(key)} aria-label=${say(key)} aria-disabled=${entries[to] ? nothing : 'true'}
        @click=${() => entries[to] && change(entries.toSpliced(index, 1).toSpliced(to, 0, entry), to)}>${sign}</button>`;
    const workspace = this.#workspace;
    const duplicate = () => change(entries.toSpliced(index + 1, 0, { ...entry }), index + 1);
    const addBlank = () => this.#attempt(() => workspace.insert(encode(blank(entry.kind), undefined)));
    const remove = (event: Event) => {
      if (entries.length === 1 || (event as MouseEvent).detail > 1) return;
      change(entries.toSpliced(index, 1), Math.min(index, entries.length - 2));
      const draft = new Sheet(workspace.store, { hidden: workspace.sheet.hidden });
      draft.save({ code: entry.code, kind: entry.kind, title: entry.title });
      this.#removed.push({ sheet: workspace.sheet, entry, index, draft });
    };
    const removed = this.#removed.findLast(({ sheet }) => sheet === workspace.sheet);
    const restore = () => {
      if (!removed) return;
      change(entries.toSpliced(removed.index, 0, removed.entry), Math.min(removed.index, entries.length));
      if (workspace.store.get(removed.draft.id)?.code === removed.entry.code) workspace.store.remove(removed.draft.id);
      this.#removed = this.#removed.filter((other) => other !== removed);
    };
    const command = (key: string, action: (event: Event) => void, isPossible: boolean) =>
      html`<button type="button" aria-disabled=${isPossible ? nothing : 'true'} @click=${action}>${say(key)}</button>`;
    const field = (key: string, value: string, keep: (typed: string) => void) =>
      html`<input aria-label=${say(key)} placeholder=${say(key)} maxlength="200" dir="auto" .value=${live(value)}
        @input=${(event: Event) => keep((event.target as HTMLInputElement).value)}>`;
    return html`<div class="commands">
      ${field('set.name', set.name, (name) => this.#change({ ...set, name }, index))}
      ${field('set.note', entry.note, (note) => change(entries.with(index, Object.assign(entry, { note })), index))}
      <div class="row">
        ${move('set.earlier', '←', index - 1)}${move('set.later', '→', index + 1)}
        ${button('set.blank', addBlank)}${button('drafts.duplicate', duplicate)}
        ${command('set.remove', remove, entries.length > 1)}${command('set.restore', restore, Boolean(removed))}
      </div>
    </div>`;
  }

  strip() {
    const { set, index, hidden } = this.#workspace.sheet;
    if (!set) return nothing;
    const isHidden = hidden || puzzle.mode === 'play';
    const card = (entry: Entry, position: number) => {
      const isNear = Math.abs(position - index) <= NEAR;
      return html`<button type="button" aria-current=${position === index || nothing} title=${entry.title || nothing}
        @click=${() => this.#workspace.showBoard(position)}>
        <span>${position + 1}</span>${guard([entry.code, isHidden, isNear, say], () => (isNear ? glance(entry, isHidden) : nothing))}
      </button>`;
    };
    const unfold = () => {
      this.#isUnfolded = !this.#isUnfolded;
      redraw();
    };
    return html`<section id="strip" class="card" aria-label=${say('set')}>
      <div class="boards">${repeat(set.entries, (entry) => entry, card)}</div>
      <button type="button" class="unfold" aria-label=${say('set.edit')} aria-expanded=${this.#isUnfolded} @click=${unfold}>⋯</button>
      ${this.#commands(set, index)}${problem(this.#refusal)}
    </section>`;
  }

  template() {
    const workspace = this.#workspace;
    if (workspace.sheet.set) return nothing;
    const addTo = (id?: string) => {
      const entry = { code: puzzle.code, kind: workspace.kind, title: puzzle.about?.title ?? '', note: '' };
      const set = id ? unpackSet(workspace.store.get(id)?.code ?? '') : undefined;
      if (!id || !set) return workspace.receive({ set: { name: '', entries: [entry] } });
      workspace.openDraft(id);
      workspace.changeSet({ ...set, entries: [...set.entries, entry] }, set.entries.length);
    };
    const choice = (label: string, id?: string) =>
      html`<button type="button" @click=${() => this.#attempt(() => addTo(id))}>${label}</button>`;
    const sets = () => workspace.store.list().filter(({ kind }) => kind === 'set');
    const isOpen = find<HTMLDetailsElement>('#sets')?.open;
    const content = html`<p class="muted">${say('sets.about')}</p>
      <div class="row">${isOpen ? sets().map((draft) => choice(say('sets.addTo', nameOf(draft)), draft.id)) : nothing}${choice(say('sets.new'))}</div>
      ${problem(this.#refusal)}`;
    return panel('sets', content, redraw);
  }
}
