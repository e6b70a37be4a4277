// Shows the groups of buttons and entries that the core reports.

import type { Group, Item } from '../generated/types.js';
import { type Say, utter } from '../words/speaker.js';
import { arrange, assign, icon, make, setText } from './dom.js';

/** What each element was last made to show. Most items of a long list stay as they are. */
const shown = new WeakMap<Element, { facts: string; look: string; say: Say }>();

function showItem(old: Element | undefined, item: Item, group: Group, say: Say, press: (item: Item) => void) {
  const tag = item.action ? 'button' : 'div';
  const element = old?.localName === tag ? (old as HTMLElement) : make(tag, { class: 'item' });
  const [before, facts] = [shown.get(element), JSON.stringify(item)];
  if (before?.facts === facts && before.say === say) return element;
  const label = utter(say, item.label);
  const look = `${item.icon}\n${label}`;
  shown.set(element, { facts, look, say });
  if (before?.look !== look) {
    // A tab in a label starts its second column.
    const columns = label.split('\t').map((column) => make('span', {}, column));
    element.replaceChildren(...(item.icon ? [icon(item.icon)] : []), ...columns);
  }
  element.style.setProperty('--tint', item.colour);
  element.onclick = item.action && !item.disabled ? () => press(item) : null;
  const on = item.on === null ? null : `${item.on}`;
  return assign(element, {
    'data-action': item.action || null,
    'data-tinted': Boolean(item.colour),
    'aria-pressed': item.action ? on : null,
    'aria-current': !item.action && item.on ? on : null,
    // Not `disabled`, which would drop the focus from a button that its own press switches off.
    'aria-disabled': item.disabled ? 'true' : null,
    title: group.style === 'overlay' || group.name === 'history' ? label : null,
  });
}

/** Updates `parent` in place to show `groups`. */
export function showGroups(parent: Element, groups: Group[], say: Say, press: (item: Item) => void): void {
  const sections = groups.map((group) => {
    const old = [...parent.children].find((child) => child.getAttribute('data-name') === group.name);
    const section = old ?? make('div', { role: 'group', 'data-name': group.name }, make('p'), make('div'));
    const [heading, list] = section.children as unknown as [Element, Element];
    setText(heading, say(group.name));
    const items = group.items.map((item, position) => showItem(list.children[position], item, group, say, press));
    arrange(list, items);
    return assign(section, { class: `group ${group.style}`, 'aria-label': say(group.name), hidden: !items.length });
  });
  arrange(parent, sections);
}
