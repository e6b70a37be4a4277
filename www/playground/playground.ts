// The playground: its header, its panels and its dialogs around one element.

import { html, render } from 'lit/html.js';
import { historyAction } from '../element/input.js';
import { blank, kinds } from '../generated/full.js';
import { onNavigation, parameter, showParameters } from '../shared/address.js';
import { Store } from '../shared/store.js';
import { Analysis } from './analysis.js';
import { Check } from './check.js';
import { Drafts } from './drafts.js';
import { examplesDialog } from './examples.js';
import { Generate } from './generate.js';
import { help } from './help.js';
import icon from './icon.svg?inline';
import { drawWith, find, isForField, puzzle, redraw, say } from './page.js';
import { button } from './parts.js';
import { Settings } from './settings.js';
import { Share } from './share.js';
import { Text } from './text.js';
import { Workspace } from './workspace.js';

const MODES = ['edit', 'watch', 'play', 'search'];

function segments(choices: string[], chosen: unknown, prefix: string, choose: (choice: string) => void) {
  return choices.map(
    (choice) =>
      html`<button type="button" aria-pressed=${choice === chosen} @click=${() => choose(choice)}>${say(prefix + choice)}</button>`,
  );
}

export function startPlayground(): void {
  const troubles = new Set<string>();
  const report = (trouble: string, present: boolean) => {
    if (present === troubles.has(trouble)) return;
    troubles[present ? 'add' : 'delete'](trouble);
    redraw();
  };
  const showMode = (mode: string) => {
    puzzle.setAttribute('mode', mode);
    analysis.update();
    if (mode === 'play') puzzle.focusBoard();
    redraw();
  };
  const setMode = (mode: string) => {
    showMode(mode);
    showParameters({ mode: mode === 'edit' ? null : mode, step: null, algorithm: null });
  };
  const workspace = new Workspace(new Store(report));
  const [settings, analysis] = [new Settings(), new Analysis()];
  const text = new Text(workspace, () => puzzle.getAttribute('mode') === 'play' && setMode('edit'));
  const panels = [
    settings,
    text,
    new Check(() => setMode('watch')),
    analysis,
    new Generate(workspace, () => setMode('play')),
  ];
  const [examples, drafts, share] = [examplesDialog(workspace), new Drafts(workspace), new Share()];

  const startAfresh = () => {
    workspace.openText(blank(workspace.kind));
    setMode('edit');
  };
  const switchTo = (kind: string) => puzzle.about?.kind === kind || workspace.switchTo(kind);
  const header = () => html`<h1><img src=${icon} alt="" width="28" height="28">Pathplay</h1>
    <div id="kinds" class="segments" role="group" aria-label=${say('page.kinds')}>
      ${segments(kinds(), puzzle.about?.kind, '', switchTo)}
    </div>
    <nav aria-label=${say('page.menu')}>
      ${button('page.new', startAfresh)}
      ${button('page.examples', () => examples.show())}
      ${button('page.drafts', () => drafts.show())}
      <button type="button" aria-label=${say('help.title')} @click=${() => help.show()}>?</button>
      <button type="button" id="show-share" class="primary" ?disabled=${!puzzle.about} @click=${() => share.show()}>${say('page.share')}</button>
    </nav>`;
  const slots = () => html`<div slot="head" id="modes" class="segments" role="group" aria-label=${say('page.modes')}>
      ${segments(MODES, puzzle.getAttribute('mode'), 'mode.', setMode)}
    </div>
    <div slot="answer" id="assumed">${text.several()}${settings.notes()}</div>
    <div slot="side" id="panels">${panels.map((panel) => panel.template())}</div>`;
  drawWith(() => {
    render(header(), find('header'));
    render(
      [...troubles].map((trouble) => html`<p class="warning">${say(`storage.${trouble}`)}</p>`),
      find('#notices'),
    );
    render(slots(), puzzle);
    render(
      [examples, drafts.dialog, share.dialog, help].map((dialog) => dialog.template()),
      find('#dialogs'),
    );
    document.title = [puzzle.about?.title, 'Pathplay'].filter(Boolean).join(' · ');
    puzzle.toggleAttribute('data-broken', !puzzle.about);
  });
  puzzle.onBoard(redraw);

  document.onkeydown = (event) => {
    if (isForField(event)) return;
    const action = historyAction(event);
    if (event.key === '?') help.show();
    else if (action) puzzle.travel(action);
    else return;
    event.preventDefault();
  };
  const openAddress = () => {
    workspace.openAddress();
    puzzle.setAttribute('algorithm', parameter('algorithm') ?? '');
    showMode(MODES.find((mode) => mode === parameter('mode')) ?? 'edit');
    if (puzzle.about) puzzle.step = Number(parameter('step'));
  };
  openAddress();
  onNavigation(openAddress);
}
