// The groups of buttons and entries that the core reports.

import { repeat } from 'lit/directives/repeat.js';
import { html, nothing } from 'lit/html.js';
import type { Action, Group, Item } from '../generated/embed.js';
import { type Say, utter } from '../words/speaker.js';
import { withPlaces } from './places.js';

export type Press = (action: Action) => void;

/** A double tap on one of these is one press, so that it cannot confirm itself. */
const TELLING: Action[] = ['hint', 'showBest'];

export function icon(path: string) {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}

function item(entry: Item, group: Group, say: Say, press: Press, pointed?: string | null) {
  const { label, action, on, disabled, icon: path, colour } = entry;
  const words = utter(say, label);
  // A tab in a label starts its second column.
  const content = [
    path ? icon(path) : nothing,
    words.split('\t').map((column) => html`<span>${withPlaces(column, pointed)}</span>`),
  ];
  // A strict policy allows the style as a property, but not as an attribute.
  const tint = colour && `--tint: ${colour}`;
  if (!action) {
    return html`<div class="item" .style=${tint} ?data-tinted=${colour} aria-current=${on || nothing}>${content}</div>`;
  }
  // Not `disabled`, which would drop the focus from a button that its own press switches off.
  return html`<button class="item" .style=${tint} ?data-tinted=${colour}
    data-action=${typeof action === 'string' ? action : Object.keys(action)[0]}
    aria-pressed=${on ?? nothing} aria-disabled=${disabled || nothing}
    title=${path && group.style !== 'chips' ? words : nothing}
    @click=${({ detail }: MouseEvent) => disabled || (detail > 1 && TELLING.includes(action)) || press(action)}>${content}</button>`;
}

/** A queue keeps its room while it is empty. */
export function isQueue({ name }: Group): boolean {
  return name.startsWith('search.queue');
}

export function groups(list: Group[], say: Say, press: Press, pointed?: string | null) {
  return repeat(
    list,
    ({ name }) => name,
    (group) => html`<div class="group ${group.style}" role="group" data-name=${group.name}
      aria-label=${say(group.name)} ?hidden=${!group.items.length && !isQueue(group)}>
      <p>${say(group.name)}</p>
      <div>${group.items.map((entry) => item(entry, group, say, press, pointed))}</div>
      ${group.window ? html`<button class="more"></button>` : nothing}
    </div>`,
  );
}
