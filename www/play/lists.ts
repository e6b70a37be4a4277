// The boards of a course as numbers to choose from, and the first screen.

import { html, nothing } from 'lit/html.js';
import { say } from '../shared/language.js';
import { thumbnail } from '../shared/pictures.js';
import { heading } from '../shared/site.js';
import { type Course, campaign, today } from './courses.js';
import { Progress, type Result } from './progress.js';

const mark = (result: Result | undefined) => (result ? (result.isPerfect ? '★' : '✓') : '');
const standing = (result: Result | undefined) => (result ? say(result.isPerfect ? 'play.matched' : 'play.solved') : '');

export function numbers({ entries, key }: Course, choose: (index: number) => void, current?: number) {
  const { results } = new Progress(key).stored;
  const number = ({ title }: { title: string }, index: number) =>
    html`<button type="button" aria-current=${index === current || nothing} ?data-solved=${results[index]} title=${title || nothing}
      aria-label=${[index + 1, title, standing(results[index])].filter(Boolean).join(', ')}
      @click=${() => choose(index)}>${index + 1}<small>${mark(results[index])}</small></button>`;
  const solved = entries.filter((_, index) => results[index]).length;
  return html`<p class="muted">${say('play.progress', solved, entries.length)}</p><div class="numbers">${entries.map(number)}</div>`;
}

export function firstScreen(go: (course: 'today' | 'campaign' | 'dice', index?: number) => void) {
  const [daily, rooms] = [today(), campaign()];
  const [result] = Object.values(new Progress(daily.key).stored.results);
  const { results } = new Progress(rooms.key).stored;
  const next = Math.max(
    rooms.entries.findIndex((_, index) => !results[index]),
    0,
  );
  const picture = thumbnail(daily.entries[0]?.code ?? '') ?? nothing;
  return html`<header>${heading(say('site.play'))}</header>
    <main class="first">
      <section class="card today">
        <img alt="" src=${picture}>
        <div>
          <h2>${daily.name}</h2>
          <p class="muted">${daily.entries[0]?.title}</p>
          <p>${result ? `${mark(result)} ${standing(result)}` : say('ice.rule')}</p>
          <button type="button" class="primary" @click=${() => go('today')}>${say('play.playToday')}</button>
        </div>
      </section>
      <section class="card">
        <div class="row apart">
          <h2>${rooms.name}</h2>
          <button type="button" class="primary" @click=${() => go('campaign', next)}>${say(Object.keys(results).length ? 'play.continue' : 'play.begin')}</button>
        </div>
        ${numbers(rooms, (index) => go('campaign', index))}
      </section>
      <section class="card row apart">
        <div><h2>${say('play.dice')}</h2><p class="muted">${say('play.diceAbout')}</p></div>
        <button type="button" @click=${() => go('dice')}>${say('play.playDice')}</button>
      </section>
    </main>`;
}
