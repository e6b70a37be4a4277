// The playground: a page around one element.

import { assign, make } from '../element/dom.js';
import { historyAction } from '../element/input.js';
import { blank, kinds } from '../generated/playground.js';
import { home, onNavigation, showParameters } from './address.js';
import { startAnalysis } from './analysis.js';
import { startGenerate } from './generate.js';
import { startHelp } from './help.js';
import { showDrafts, showExamples } from './library.js';
import { button, find, isForField, puzzle, say, start } from './puzzle.js';
import { startCheck, startSettings } from './settings.js';
import { startShare } from './share.js';
import { Store } from './store.js';
import { startText } from './text.js';
import { firstExample, Workspace } from './workspace.js';

const MODES = ['edit', 'watch', 'play', 'search'];
const parameter = (name: string) => new URLSearchParams(location.search).get(name);

/** Adds a button for each choice, and returns the function that marks the chosen one. */
function segments(parent: Element, choices: string[], prefix: string, choose: (choice: string) => void) {
  const buttons = choices.map((choice) => button(say(prefix + choice), () => choose(choice)));
  parent.append(...buttons);
  return (chosen: string | undefined) => {
    for (const [position, button] of buttons.entries())
      assign(button, { 'aria-pressed': `${choices[position] === chosen}` });
  };
}

function notice(name: string, present: boolean): void {
  const old = document.getElementById(name);
  if (!present) old?.remove();
  else if (!old) find('#notices').append(make('p', { id: name, class: 'warning' }, say(`storage.${name}`)));
}

/** The element alone, for sites that allow frames but no scripts. It leaves storage and the address alone. */
function startEmbed(): void {
  const open = () =>
    Object.assign(puzzle, location.hash ? { code: location.hash.slice(1) } : { text: firstExample(kinds()[0] ?? '') });
  puzzle.replaceChildren();
  assign(puzzle, {
    dedicated: null,
    playground: home(),
    mode: parameter('mode'),
    algorithm: parameter('algorithm'),
    step: parameter('step'),
  });
  open();
  addEventListener('hashchange', open);
}

function startPlayground(): void {
  const workspace = new Workspace(new Store(notice));
  const kind = () => puzzle.state?.kind ?? kinds()[0] ?? '';
  const board = find('[part=board]', puzzle.shadowRoot as ShadowRoot);
  const analyse = startAnalysis();
  const showMode = (mode: string) => {
    puzzle.setAttribute('mode', mode);
    markMode(mode);
    analyse();
    if (mode === 'play') board.focus({ preventScroll: true });
  };
  const setMode = (mode: string) => {
    showMode(mode);
    showParameters({ mode: mode === 'edit' ? null : mode, step: null, algorithm: null });
  };
  const markMode = segments(find('#modes'), MODES, 'mode.', setMode);
  const markKind = segments(
    find('#kinds'),
    kinds(),
    '',
    (chosen) => puzzle.state?.kind === chosen || workspace.switchTo(chosen),
  );
  startSettings();
  startCheck(() => setMode('watch'));
  startText(workspace, () => puzzle.getAttribute('mode') === 'play' && setMode('edit'));
  startGenerate(workspace, () => setMode('play'));
  const showHelp = startHelp();

  find('#new').onclick = () => {
    workspace.openText(blank(kind()));
    setMode('edit');
  };
  find('#show-examples').onclick = () => showExamples(workspace, kind());
  find('#show-drafts').onclick = () => showDrafts(workspace);
  find('#show-share').onclick = startShare();
  find('#show-help').onclick = showHelp;
  for (const dialog of document.querySelectorAll('dialog')) {
    dialog.prepend(
      assign(
        button('×', () => dialog.close()),
        { class: 'close', 'aria-label': say('page.close') },
      ),
    );
    dialog.setAttribute('closedby', 'any');
  }
  document.onkeydown = (event) => {
    if (isForField(event)) return;
    const action = historyAction(event);
    if (event.key === '?') showHelp();
    else if (action) puzzle.holder.press(action);
    else return;
    event.preventDefault();
  };

  puzzle.onBoard(() => {
    markKind(puzzle.state?.kind);
    document.title = [puzzle.state?.title, 'Pathplay'].filter(Boolean).join(' · ');
    puzzle.toggleAttribute('data-broken', !puzzle.state);
    find<HTMLButtonElement>('#show-share').disabled = !puzzle.state;
  });
  const openAddress = () => {
    workspace.openAddress(kind());
    assign(puzzle, { algorithm: parameter('algorithm') });
    showMode(MODES.find((mode) => mode === parameter('mode')) ?? 'edit');
    if (puzzle.state) puzzle.step = Number(parameter('step'));
  };
  openAddress();
  onNavigation(openAddress);
}

async function main(): Promise<void> {
  // Inlined, because Chromium fetches an icon again whenever the address changes.
  find<HTMLLinkElement>('[rel=icon]').href = find<HTMLImageElement>('h1 img').src;
  const embedded = parameter('embed') !== null;
  document.body.classList.toggle('embedded', embedded);
  try {
    await start(parameter('lang') ?? (embedded ? 'en' : navigator.language));
    await puzzle.ready;
    document.body.classList.add('ready');
    if (embedded) startEmbed();
    else startPlayground();
  } catch (error) {
    find('main').replaceChildren(make('p', { class: 'warning' }, say('page.failed', `${error}`)));
  }
  document.body.classList.add('ready');
}

main();
