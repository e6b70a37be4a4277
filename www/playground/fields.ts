// Form fields for the settings and options that the core lists.

import { repeat } from 'lit/directives/repeat.js';
import { html } from 'lit/html.js';
import { type Field, typedList } from '../generated/full.js';
import { say } from '../shared/language.js';

/** Takes a field's new value. If it returns a text, the field shows that instead. */
type Change = (name: string, value: string) => unknown;

/** The words for `key`, or the plain text where a value has none. */
function worded(key: string, plain: string): string {
  return say(key) === key ? plain : say(key);
}

function input({ name, control, value }: Field): [look: string, control: unknown] {
  if (control === 'tick') return ['tick', html`<input name=${name} type="checkbox" .checked=${value === 'true'}>`];
  if (control === 'text')
    return ['field wide', html`<input name=${name} dir="auto" autocomplete="off" .value=${value}>`];
  if ('list' in control)
    return ['field wide', html`<textarea name=${name} rows="5" dir="auto" .value=${value}></textarea>`];
  if ('choice' in control) {
    const option = (choice: string) =>
      html`<option value=${choice} .selected=${choice === value}>${worded(`value.${choice}`, choice)}</option>`;
    return ['field', html`<select name=${name}>${repeat(control.choice, (choice) => choice, option)}</select>`];
  }
  const { least, most, step } =
    'number' in control ? { ...control.number, step: 1 } : { ...control.amount, least: 0, step: 'any' };
  return [
    'field',
    html`<input name=${name} type="number" ?required=${value !== ''} min=${least} max=${most} step=${step} .value=${value}>`,
  ];
}

export function fields(list: Field[], change?: Change) {
  const labelled = (field: Field) => {
    const [look, control] = input(field);
    const changed = (event: Event) => {
      const target = event.target as HTMLInputElement;
      const shown = change?.(field.name, target.value);
      if (typeof shown === 'string') target.value = shown;
    };
    return html`<label class=${look} @change=${changed}><span>${worded(`field.${field.name}`, field.name)}</span>${control}</label>`;
  };
  return repeat(list, ({ name }) => name, labelled);
}

/** What a form's fields hold, as the core takes options. Empty ones are left out. */
export function optionsIn(form: HTMLFormElement, list: Field[]): Record<string, unknown> {
  const data = new FormData(form);
  const read = ({ name, control }: Field) => {
    const typed = `${data.get(name) ?? ''}`;
    if (control === 'tick') return data.has(name);
    const isList = typeof control === 'object' && 'list' in control;
    return isList ? typedList(typed) : typed.trim() || undefined;
  };
  return Object.fromEntries(list.map((field) => [field.name, read(field)]));
}
