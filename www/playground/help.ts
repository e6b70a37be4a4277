// The list of shortcuts, and the choice of language.

import { html } from 'lit/html.js';
import { kinds } from '../generated/full.js';
import { languageChoice, say } from '../shared/language.js';
import { Dialog } from '../shared/parts.js';
import { otherPages } from '../shared/site.js';
import { tutorialLink } from '../shared/tutorials.js';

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

function shortcuts([mode, keys]: [string, Record<string, string>]) {
  const row = ([keys, name]: [string, string]) =>
    html`<div><dt>${say(`help.${name}`)}</dt><dd><kbd>${keys}</kbd></dd></div>`;
  return html`<h3>${say(`mode.${mode}`)}</h3><dl>${Object.entries(keys).map(row)}</dl>`;
}

export const help = new Dialog(
  'help',
  'help.title',
  () => html`<div class="keys">${Object.entries(SHORTCUTS).map(shortcuts)}</div>
    <div class="row">
      ${kinds().map(tutorialLink)}
    </div>
    ${otherPages()}
    ${languageChoice()}
    <p class="muted">${say('help.translated')}</p>`,
);
