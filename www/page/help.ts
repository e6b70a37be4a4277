// The list of shortcuts, and the choice of language.

import { make } from '../element/dom.js';
import { showParameters } from './address.js';
import { find, say } from './puzzle.js';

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

export function startHelp(): () => void {
  const dialog = find<HTMLDialogElement>('#help');
  for (const [mode, shortcuts] of Object.entries(SHORTCUTS)) {
    const rows = Object.entries(shortcuts).map(([keys, name]) =>
      make('div', {}, make('dt', {}, say(`help.${name}`)), make('dd', {}, make('kbd', {}, keys))),
    );
    find('.keys', dialog).append(make('h3', {}, say(`mode.${mode}`)), make('dl', {}, ...rows));
  }
  const language = find<HTMLSelectElement>('select', dialog);
  language.value = say('language');
  language.onchange = () => {
    showParameters({ lang: language.value });
    location.reload();
  };
  return () => dialog.showModal();
}
