// What the page says while a program is tested, and afterwards.

import { keyed } from 'lit/directives/keyed.js';
import { html, nothing } from 'lit/html.js';
import type { Failure } from '../generated/full.js';
import { say, words } from '../shared/language.js';
import type { Editor } from './editor.js';
import { listing } from './exercise.js';
import type { State } from './trial.js';

/** So many characters are shown of what a program wrote. */
const MOST_SHOWN = 4000;

function excerpt(text: string): string {
  const whole = text.trimEnd() || say('judge.nothing');
  return whole.length > MOST_SHOWN ? `${whole.slice(0, MOST_SHOWN / 2)}\n…\n${whole.slice(-MOST_SHOWN / 2)}` : whole;
}

/** A program that cannot be read fails on every board, so none is shown. */
function unread(error: string, editor: Editor) {
  // A browser does not say where a syntax error is, but the editor's parser knows. Python says it itself.
  const place = error.startsWith('SyntaxError') ? editor.placeOfError : undefined;
  const text = place === 'end' ? say('judge.unclosed') : `${error}\n${place ? say('judge.near', place) : ''}`;
  return html`<h2 class="problem" role="status">${say('judge.unread')}</h2>${listing('judge.error', excerpt(text))}`;
}

/** Where a long answer first goes wrong. */
function difference(expected: string, output: string) {
  const [wanted = [], got = []] = [expected, output].map((text) => text.trim().split(/\s+/));
  const position = wanted.findIndex((word, position) => word !== got[position]);
  if (wanted.length < 6 || position < 0) return nothing;
  return html`<p>${say('judge.differs', position + 1, wanted[position] ?? '', got[position]?.slice(0, 20) || say('judge.nothing'))}</p>`;
}

function failed(
  { input, expected, output, error, message, mistake, reason, code }: Failure,
  kind: string,
  editor: Editor,
) {
  if (reason === 'crash' && /^(Syntax|Indentation|Tab)Error/m.test(error) && !error.includes('JSON'))
    return unread(error, editor);
  const board = html`<path-puzzle show="controls" layers="route coordinates" kind=${kind} .text=${input} .words=${words}></path-puzzle>`;
  return html`<div role="status">
      <h2 class="problem">${say(message)}</h2>
      <p class="mistake" ?hidden=${!mistake}><b>${say('judge.mistake')}</b> ${say(mistake ?? '')}</p>
      <p ?hidden=${reason !== 'timeout'}>${say('judge.endless')}</p>
      <p ?hidden=${!/call stack size|too much recursion/.test(error)}>${say('judge.deep')}</p>
    </div>
    ${error.trim() ? listing(reason === 'crash' ? 'judge.error' : 'judge.notes', excerpt(error)) : nothing}
    <p class="muted">${say('judge.smallest')}</p>
    <div class="failure">
      <div>
        <div class="pair">${listing('judge.expected', expected)}${listing('judge.got', excerpt(output))}</div>
        ${difference(expected, output)}
        ${listing('judge.input', input)}
        <a href="index.html?mode=search#${code}" target="_blank">${say('judge.open')}</a>
      </div>
      ${keyed(input, board)}
    </div>`;
}

export function outcome(state: State | undefined, kind: string, editor: Editor) {
  if (!state) return nothing;
  if ('trouble' in state) return html`<p class="problem" role="alert">${say(state.trouble)}</p>`;
  if ('task' in state) {
    const progress =
      state.share === undefined ? html`<progress></progress>` : html`<progress .value=${state.share}></progress>`;
    return html`<label class="working">${say(`judge.${state.task}`)}${progress}</label>`;
  }
  if (state.failure) return failed(state.failure, kind, editor);
  return html`<div role="status"><h2 class="passed">${say('judge.passed')}</h2><p>${say('judge.runs', state.runs)}</p></div>`;
}
