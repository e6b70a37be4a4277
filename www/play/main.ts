// The page for playing: a link's board or set, or with no link today's room and the campaign.

import { html } from 'lit/html.js';
import { home, parameter } from '../shared/address.js';
import { addWords, say } from '../shared/language.js';
import { redraw, refusalOf } from '../shared/page.js';
import { problem } from '../shared/parts.js';
import { heading, startPage } from '../shared/site.js';
import english from '../words/play-en.js';
import { campaign, dice, linked, today } from './courses.js';
import { firstScreen } from './lists.js';
import { Round } from './round.js';

const COURSES = { today, campaign, dice };

addWords(english, import.meta.glob(['../words/play-*.ts', '!**/*-en.ts']));

startPage(() => {
  let round: Round | undefined;
  let refusal: unknown;

  function openAddress(index?: number) {
    const code = location.hash.slice(1);
    const named = Object.entries(COURSES).find(([name]) => parameter(name) !== null)?.[1];
    round = undefined;
    refusal = refusalOf(() => {
      const course = code ? linked(code) : named?.();
      round = course && new Round(course, index);
    });
    redraw();
  }

  function go(course: string, index?: number) {
    history.pushState(null, '', `${home()}?${course}`);
    openAddress(index);
  }

  addEventListener('popstate', () => openAddress());
  // A phone may keep this page open past midnight.
  document.addEventListener('visibilitychange', redraw);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', redraw);
  openAddress();
  // The scope keeps it to this page. Without it, the page only needs its connection.
  if (import.meta.env.PROD) navigator.serviceWorker?.register('play-worker.js', { scope: 'play.html' }).catch(() => {});

  return () => {
    if (round) return round.template();
    document.title = `${say('site.play')} · Pathplay`;
    if (!refusal) return firstScreen(go);
    return html`<header>${heading(say('site.play'))}</header>
      <main class="first"><section class="card">${problem(refusal)}<a href="play.html">${say('play.more')}</a></section></main>`;
  };
});
