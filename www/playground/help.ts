// The list of shortcuts, and the choice of language.

import { html } from 'lit/html.js';
import { kinds } from '../generated/full.js';
import { chooseLanguage, say } from './page.js';
import { Dialog } from './parts.js';
import { tutorialLink } from './tutorials.js';

/** By mode, the keys and the name of what they do. */
const SHORTCUTS = {
  edit: {
    '← ↑ → ↓': 'cursor',
    Space: 'draw',
    'Shift + ← ↑ → ↓': 'drag',
    Delete: 'erase',
    '1 … 6': 'tool',
    'Ctrl + Z, Ctrl + Y': 'undo',
    'Ctrl + V': 'paste',
  },
  watch: { 'Space, P': 'toggle', '← →': 'step', 'Home, End': 'ends', '+ − 0': 'zoom' },
  play: { '← ↑ → ↓, W A S D': 'slide', '1 … 9': 'throw', Space: 'roll', 'Z, R, H': 'game' },
};
const LANGUAGES = { en: 'English', fr: 'Français', bn: 'বাংলা' };

function shortcuts([mode, keys]: [string, Record<string, string>]) {
  const row = ([keys, name]: [string, string]) =>
    html`<div><dt>${say(`help.${name}`)}</dt><dd><kbd>${keys}</kbd></dd></div>`;
  return html`<h3>${say(`mode.${mode}`)}</h3><dl>${Object.entries(keys).map(row)}</dl>`;
}

function option([tag, name]: [string, string]) {
  return html`<option value=${tag} lang=${tag} .selected=${tag === say('language')}>${name}</option>`;
}

export const help = new Dialog(
  'help',
  'help.title',
  () => html`<div class="keys">${Object.entries(SHORTCUTS).map(shortcuts)}</div>
    <div class="row">
      <a href="docs/playground.html">${say('help.manual')}</a>
      ${kinds().map(tutorialLink)}
    </div>
    <label class="field">
      <span>${say('help.language')}</span>
      <select @change=${(event: Event) => chooseLanguage((event.target as HTMLSelectElement).value)}>${Object.entries(LANGUAGES).map(option)}</select>
    </label>
    <p class="muted">${say('help.translated')}</p>`,
);
