// The dialogs that list boards to open: examples and drafts.

import { make } from '../element/dom.js';
import { decode, toSvg } from '../generated/playground.js';
import { pictureAddress, theme } from './export.js';
import { button, find, puzzle, say } from './puzzle.js';
import { type Draft, newId } from './store.js';
import { examples, type Workspace } from './workspace.js';

function thumbnail(text: () => string): HTMLElement {
  try {
    return make('img', { alt: '', src: pictureAddress(toSvg(text().replace(/^title:.*/, ''), ['theme', theme()])) });
  } catch {
    return make('span');
  }
}

export function showExamples(workspace: Workspace, kind: string): void {
  const dialog = find<HTMLDialogElement>('#examples');
  const cards = examples(kind).map(({ about, text }) => {
    const open = () => {
      dialog.close();
      workspace.openText(text);
    };
    const title = make('b', { lang: 'en' }, /^title: (.*)/.exec(text)?.[1] ?? '');
    return button(
      '',
      open,
      thumbnail(() => text),
      title,
      make('span', { lang: 'en' }, about),
    );
  });
  find('.cards', dialog).replaceChildren(...cards);
  dialog.showModal();
}

export function showDrafts(workspace: Workspace): void {
  const [dialog, { store }] = [find<HTMLDialogElement>('#drafts'), workspace];
  const dates = new Intl.DateTimeFormat(say('language'), { dateStyle: 'medium', timeStyle: 'short' });

  const row = (draft: Draft): HTMLElement => {
    const latest = () => store.get(draft.id) ?? draft;
    const shownName = draft.name || draft.title || say(draft.kind);
    const name = make('input', { value: shownName, 'aria-label': say('drafts.name'), maxlength: 200, dir: 'auto' });
    name.onchange = () => store.put({ ...latest(), name: name.value.trim() });
    const replace = (...items: HTMLElement[]) => {
      item.replaceWith(...items);
      find('button', items.at(-1)).focus();
    };
    const open = () => {
      dialog.close();
      workspace.openDraft(latest());
    };
    const duplicate = () => {
      const copy = { ...latest(), id: newId(), name: say('drafts.copyOf', name.value), saved: Date.now() };
      store.put(copy);
      replace(row(latest()), row(copy));
    };
    const remove = () => {
      const removed = latest();
      const restore = button(say('undo'), () => {
        store.put(removed);
        const restored = row(removed);
        gap.replaceWith(restored);
        find('button', restored).focus();
      });
      const gap = make('li', { class: 'deleted' }, make('span', {}, say('drafts.deleted', name.value)), restore);
      store.remove(draft.id);
      replace(gap);
    };
    const when = store.isSaved(draft.id) ? dates.format(draft.saved) : say('drafts.unsaved');
    const actions = Object.entries({ open, duplicate, remove }).map(([key, action]) =>
      button(say(`drafts.${key}`), action),
    );
    const item = make(
      'li',
      { 'aria-current': puzzle.state && draft.id === workspace.draft?.id ? 'true' : null },
      draft.code.length < 600 ? thumbnail(() => decode(draft.code)) : make('span'),
      make(
        'div',
        {},
        name,
        make('small', {}, `${say(draft.kind)} · ${when}`),
        make('div', { class: 'row' }, ...actions),
      ),
    );
    return item;
  };

  workspace.flush();
  const rows = store.list().map(row);
  find('ul', dialog).replaceChildren(...(rows.length ? rows : [make('li', { class: 'deleted' }, say('drafts.none'))]));
  dialog.showModal();
}
