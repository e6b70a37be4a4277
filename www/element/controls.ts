// The playback controls.

import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import type { State } from '../generated/embed.js';
import { type Say, utter } from '../words/speaker.js';
import { icon, type Press } from './groups.js';

const ICONS = {
  first: 'M6 6v12M18 6l-8 6 8 6z',
  back: 'M15 6l-6 6 6 6',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5h1v14H8zM15 5h1v14h-1z',
  forward: 'M9 6l6 6-6 6',
  last: 'M18 6v12M6 6l8 6-8 6z',
};
/** In per cent. */
const SPEEDS = [25, 50, 100, 200, 400, 800];

const numberIn = (event: Event) => Number((event.target as HTMLInputElement).value);

export function controls(
  { step, steps, reach: [first, last], playing, speed, counter }: State,
  say: Say,
  press: Press,
) {
  const button = (action: keyof typeof ICONS, name: string = action) => html`<button name=${name}
    aria-label=${say(action)} title=${say(action)} aria-disabled=${first === last || nothing}
    @click=${() => press(action)}>${icon(ICONS[action])}</button>`;
  const position = say('step', step, steps);
  return html`<div part="controls" role="group" aria-label=${say('controls')}>
    ${button('first')}${button('back')}${button(playing ? 'pause' : 'play', 'toggle')}${button('forward')}${button('last')}
    <input type="range" min=${first} max=${last} .value=${live(`${step}`)} aria-label=${say('timeline')}
      aria-valuetext=${position} title=${position} @input=${(event: Event) => press({ seek: numberIn(event) })}>
    <span class="counter">${utter(say, counter) || position}</span>
    <select aria-label=${say('speed')} @change=${(event: Event) => press({ speed: numberIn(event) })}>
      ${SPEEDS.map((value) => html`<option value=${value} .selected=${value === speed}>${value / 100}×</option>`)}
    </select>
  </div>`;
}
