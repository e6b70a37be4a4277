// Starts the playground, or with `?embed` its element alone.

import { kinds } from '../generated/full.js';
import { arrival, home, parameter } from '../shared/address.js';
import icon from '../shared/icon.svg?inline';
import { speak, usualLanguage, words } from '../shared/language.js';
import { find } from '../shared/page.js';
import { StudioPuzzle } from './element.js';
import { firstExample } from './examples.js';
import { startPlayground } from './playground.js';
import { puzzle } from './puzzle.js';

/** The element alone, for sites that allow frames but no scripts. It leaves storage and the address alone. */
function startEmbed(): void {
  const open = () => {
    const code = location.hash.slice(1) || parameter('code');
    const kind = kinds().find((kind) => kind === parameter('kind')) ?? kinds()[0] ?? '';
    Object.assign(puzzle, code ? { code } : { text: firstExample(kind) });
  };
  puzzle.removeAttribute('dedicated');
  puzzle.setAttribute('playground', home());
  // A link must not make this page fetch or point anywhere, so `src` and `playground` are left out.
  for (const name of 'mode algorithm step kind index from to show layers quiz guarded legible players autoplay theme'.split(
    ' ',
  )) {
    const value = parameter(name);
    if (value !== null) puzzle.setAttribute(name, value);
  }
  open();
  addEventListener('hashchange', open);
}

async function main(): Promise<void> {
  // Inlined, because Chromium fetches an icon again whenever the address changes.
  find<HTMLLinkElement>('[rel=icon]').href = icon;
  const embedded = parameter('embed') !== null;
  document.body.classList.toggle('embedded', embedded);
  const draft = embedded ? undefined : arrival();
  customElements.define('path-puzzle', StudioPuzzle);
  // Should the core not arrive, the element says so, and offers to try again.
  puzzle.addEventListener('puzzle-error', () => document.body.classList.add('ready'));
  await speak(parameter('lang') ?? (embedded ? 'en' : usualLanguage()));
  puzzle.words = words;
  await puzzle.loaded;
  document.body.classList.add('ready');
  if (embedded) startEmbed();
  else startPlayground(draft);
}

main();
