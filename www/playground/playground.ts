// The playground: its header, its panels and its dialogs around one element.

import { html, nothing, render } from 'lit/html.js';
import { historyAction } from '../element/input.js';
import { blank, kinds } from '../generated/full.js';
import icon from '../shared/icon.svg?inline';
import { say, words } from '../shared/language.js';
import { drawWith, find, isForField, redraw } from '../shared/page.js';
import { button, segments } from '../shared/parts.js';
import { lastPlayers, playersField } from '../shared/players.js';
import { otherPages } from '../shared/site.js';
import { tutorialOf } from '../shared/tutorials.js';
import { Analysis } from './analysis.js';
import { Check } from './check.js';
import { Drafts } from './drafts.js';
import { examplesDialog } from './examples.js';
import { Generate } from './generate.js';
import { help } from './help.js';
import { Lesson } from './lesson.js';
import { Modes } from './modes.js';
import { notices } from './notices.js';
import { puzzle } from './puzzle.js';
import { Sets } from './sets.js';
import { Settings } from './settings.js';
import { Share } from './share.js';
import { Text } from './text.js';
import { Workspace } from './workspace.js';

export function startPlayground(draft: string | undefined): void {
  const workspace = new Workspace();
  const [modes, settings, text] = [new Modes(workspace), new Settings(), new Text(workspace)];
  const lesson = new Lesson();
  const sets = new Sets(workspace);
  const panels = [
    settings,
    text,
    new Check(() => modes.choose('watch')),
    new Analysis(),
    new Generate(workspace),
    sets,
  ];
  const [examples, drafts, share] = [examplesDialog(workspace), new Drafts(workspace), new Share(workspace)];

  const startAfresh = () => {
    workspace.browse({ text: blank(workspace.kind) });
    modes.choose('edit');
  };
  const switchTo = (kind: string) => puzzle.about?.kind === kind || workspace.switchTo(kind);
  const header = () => html`<h1><img src=${icon} alt="" width="28" height="28">Pathplay</h1>
    <div id="kinds" class="segments" role="group" aria-label=${say('page.kinds')}>
      ${segments(kinds(), puzzle.about?.kind, '', switchTo)}
    </div>
    <nav aria-label=${say('page.menu')}>
      ${button('page.new', startAfresh)}
      ${button('page.examples', () => examples.show())}
      <a href=${tutorialOf(workspace.kind)}>${say('page.learn')}</a>
      ${button('page.drafts', () => drafts.show())}
      <button type="button" aria-label=${say('help.title')} @click=${() => help.show()}>?</button>
      <button type="button" id="show-share" class="primary" ?disabled=${!puzzle.about} @click=${() => share.show()}>${say('page.share')}</button>
    </nav>`;
  const slots = () => html`${modes.template()}${lesson.template()}
    <div slot="answer" id="assumed">${text.several()}${settings.notes()}${puzzle.about?.kind === 'legs' ? html`<a href="draw.html">${say('page.draw')}</a>` : nothing}</div>
    <div slot="side" ?hidden=${puzzle.mode !== 'play' || puzzle.about?.kind !== 'snakes'}>${playersField(puzzle)}</div>
    <div slot="side" id="panels">${panels.map((panel) => panel.template())}<footer>${otherPages()}</footer></div>`;
  drawWith(() => {
    if (puzzle.words !== words) puzzle.words = words;
    render(header(), find('header'));
    render(notices(), find('#notices'));
    render(sets.strip(), find('#set'));
    render(slots(), puzzle);
    render(
      [examples, drafts.dialog, ...share.dialogs, modes.dialog, lesson.dialog, help].map((dialog) => dialog.template()),
      find('#dialogs'),
    );
    document.title = [puzzle.about?.title, 'Pathplay'].filter(Boolean).join(' · ');
    puzzle.toggleAttribute('data-broken', !puzzle.about);
  });
  puzzle.onBoard((edited) => {
    if (!edited && puzzle.getAttribute('mode') === 'play') puzzle.focus({ preventScroll: true });
    redraw();
  });
  puzzle.onMode(redraw);

  document.onkeydown = (event) => {
    if (isForField(event)) return;
    const action = historyAction(event);
    if (event.key === '?') help.show();
    else if (action) puzzle.travel(action);
    else return;
    event.preventDefault();
  };
  puzzle.players = lastPlayers('sessionStorage');
  workspace.openAddress(draft);
  if (puzzle.getAttribute('mode') === 'play') puzzle.focus({ preventScroll: true });
}
