// The field in which a label is typed, over the board.

import type { Prompt } from '../generated/embed.js';
import { type Say, utter } from '../words/speaker.js';
import type { Press } from './groups.js';

/** Safari's code for the key that ends a word in an input method, when it no longer says `isComposing`. */
const COMPOSING = 229;

/** Shows the core's prompt in the field, or with none hides that and calls `leave` if it had the focus. */
export function showPrompt(
  field: HTMLInputElement,
  prompt: Prompt | null,
  say: Say,
  press: Press,
  leave: () => void,
): void {
  if (!prompt) {
    if (field.hidden) return;
    const hadFocus = field.matches(':focus');
    Object.assign(field, { hidden: true, name: '', onblur: null });
    if (hadFocus) leave();
    return;
  }
  field.style.left = `clamp(80px, ${prompt.x}px, 100% - 80px)`;
  field.style.top = `clamp(20px, ${prompt.y}px, 100% - 20px)`;
  if (field.name === `${prompt.slot}` && field.value === prompt.value) return;
  Object.assign(field, { hidden: false, name: prompt.slot, ariaLabel: utter(say, prompt.label), value: prompt.value });
  field.oninput = () => press({ type: field.value });
  field.onblur = () => press('accept');
  field.onkeydown = (event) => {
    event.stopPropagation();
    if (event.isComposing || event.keyCode === COMPOSING) return;
    if (event.key === 'Enter') press('accept');
    if (event.key === 'Escape') press('dismiss');
  };
  field.focus({ preventScroll: true });
  field.select();
}
