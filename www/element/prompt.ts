// The field in which a label is typed, over the board.

import type { Prompt } from '../generated/embed.js';
import { type Say, utter } from '../words/speaker.js';
import type { Press } from './groups.js';

/** Opens the field, unless it is open. Leaving it sends the answer. */
export function ask(field: HTMLInputElement, prompt: Prompt, say: Say, press: Press, leave: () => void): void {
  if (!field.hidden) return;
  Object.assign(field, { hidden: false, ariaLabel: utter(say, prompt.label), value: prompt.value });
  field.style.left = `clamp(80px, ${prompt.x}px, 100% - 80px)`;
  field.style.top = `clamp(20px, ${prompt.y}px, 100% - 20px)`;
  field.onblur = () => {
    field.hidden = true;
    press(field.value === prompt.value ? 'dismiss' : { rename: { slot: prompt.slot, text: field.value } });
  };
  field.onkeydown = (event) => {
    event.stopPropagation();
    if (event.key === 'Escape') field.value = prompt.value;
    // Enter also confirms a word in an input method, which must not end the label.
    if (['Enter', 'Escape'].includes(event.key) && !event.isComposing) leave();
  };
  field.focus({ preventScroll: true });
  field.select();
}
