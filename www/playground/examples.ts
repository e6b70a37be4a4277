// The dialog that lists the examples of the open kind.

import { html } from 'lit/html.js';
import { type Example, encode, gallery } from '../generated/full.js';
import { say } from '../shared/language.js';
import { Dialog } from '../shared/parts.js';
import { thumbnail } from '../shared/pictures.js';
import { tutorialLink } from '../shared/tutorials.js';
import type { Workspace } from './workspace.js';

/** A kind's examples, with their titles in the reader's language. */
function examples(kind: string): Example[] {
  const translated = (text: string) => text.replace(/(?<=^title: ).*/, (title) => say(title));
  return gallery(kind).map(({ about, text }) => ({ about: say(about), text: translated(text) }));
}

/** The line that gives a board's title. */
const TITLE = /^title: .*\n/;

export function withoutTitle(text: string): string {
  return text.replace(TITLE, '');
}

export function hasExampleTitle(text: string, kind: string): boolean {
  const title = TITLE.exec(text)?.[0];
  return title !== undefined && examples(kind).some((example) => example.text.startsWith(title));
}

export function firstExample(kind: string): string {
  return examples(kind)[0]?.text ?? '';
}

export function examplesDialog(workspace: Workspace): Dialog {
  const card = ({ about, text }: Example) => {
    const open = () => {
      dialog.close();
      workspace.browse({ text });
    };
    return html`<button type="button" @click=${open}>
      <img alt="" src=${thumbnail(encode(text, undefined)) ?? ''}>
      <b>${/^title: (.*)/.exec(text)?.[1]}</b>
      <span>${about}</span>
    </button>`;
  };
  const dialog = new Dialog(
    'examples',
    'page.examples',
    () => html`<div class="cards">${examples(workspace.kind).map(card)}</div>
      <p>${tutorialLink(workspace.kind)}</p>`,
  );
  return dialog;
}
