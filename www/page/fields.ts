// Form fields for the settings that the core lists.

import { arrange, assign, make, setText, setValue } from '../element/dom.js';
import type { Setting } from '../generated/types.js';
import { say } from './puzzle.js';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const shapes = new WeakMap<Element, string>();

/** The words for `key`, or the plain text where a value has none. */
function worded(key: string, plain: string): string {
  return say(key) === key ? plain : say(key);
}

function control({ name, choices, range, list }: Setting): Control {
  if (choices[0] === 'false') return make('input', { name, type: 'checkbox' });
  if (list) return make('textarea', { name, rows: 5, dir: 'auto' });
  if (range) return make('input', { name, type: 'number', required: true });
  if (!choices.length) return make('input', { name, dir: 'auto', autocomplete: 'off' });
  return make(
    'select',
    { name },
    ...choices.map((value) => make('option', { value }, worded(`value.${value}`, value))),
  );
}

function isTick(input: Control): input is HTMLInputElement {
  return input.type === 'checkbox';
}

/** Updates `parent` in place, so that a field keeps the focus while the board changes. */
export function showFields(parent: Element, settings: Setting[], change?: (name: string, value: string) => void): void {
  const fields = settings.map((setting) => {
    const { name, value, range, choices } = setting;
    const shape = [name, Boolean(range), ...choices].join();
    const old = [...parent.children].find((child) => shapes.get(child) === shape);
    const field = old ?? make('label', {}, make('span'), control(setting));
    const input = field.lastElementChild as Control;
    shapes.set(field, shape);
    setText(field.firstElementChild as Element, worded(`field.${name}`, name));
    assign(input, { min: range?.[0], max: range?.[1] });
    if (isTick(input)) input.checked = value === 'true';
    else setValue(input, value);
    input.onchange = () => change?.(name, input.value);
    return assign(field, { class: isTick(input) ? 'tick' : range || choices.length ? 'field' : 'field wide' });
  });
  arrange(parent, fields);
}

/** The fields' names and values in turn, as the core takes options. Empty ones are left out. */
export function readFields(parent: Element): string[] {
  return [...parent.querySelectorAll<Control>('label > [name]')].flatMap((input) => {
    const values = isTick(input) ? [`${input.checked}`] : input.value.split('\n');
    return values.flatMap((value) => (value.trim() ? [input.name, value.trim()] : []));
  });
}
