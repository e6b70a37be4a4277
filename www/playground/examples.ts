// The dialog that lists the examples of the open kind.

import { html } from 'lit/html.js';
import { type Example, gallery } from '../generated/full.js';
import { thumbnail } from './export.js';
import { say } from './page.js';
import { Dialog } from './parts.js';
import type { Workspace } from './workspace.js';

export function examplesDialog(workspace: Workspace): Dialog {
  const card = ({ about, text }: Example) => {
    const open = () => {
      dialog.close();
      workspace.openText(text);
    };
    return html`<button type="button" @click=${open}>
      <img alt="" src=${thumbnail(text) ?? ''}>
      <b lang="en">${/^title: (.*)/.exec(text)?.[1]}</b>
      <span lang="en">${about}</span>
    </button>`;
  };
  const dialog = new Dialog(
    'examples',
    'page.examples',
    () => html`<div class="cards">${gallery(workspace.kind).map(card)}</div>
      <p><a href="tutorial.html">${say('examples.tutorial')}</a></p>`,
  );
  return dialog;
}
