// The judge's page: an exercise, an editor, and what came of running the program.

import { html, nothing } from 'lit/html.js';
import { kinds } from '../generated/full.js';
import { parameter } from '../shared/address.js';
import { addWords, say } from '../shared/language.js';
import { recall, remember } from '../shared/memory.js';
import { find, redraw } from '../shared/page.js';
import { button, segments, tick } from '../shared/parts.js';
import { heading, startPage } from '../shared/site.js';
import english from '../words/judge-en.js';
import { Editor } from './editor.js';
import { exercise } from './exercise.js';
import { outcome } from './outcome.js';
import { LANGUAGES, type Language, pythonBytes } from './sandbox.js';
import { Trial } from './trial.js';

const LANGUAGE = 'pathplay:judge:language';

addWords(english, import.meta.glob(['../words/judge-*.ts', '!**/*-en.ts']));

startPage(() => {
  let kind = kinds().find((kind) => kind === parameter('kind')?.toLowerCase()) ?? 'ice';
  let language = LANGUAGES.find((name) => name === recall(LANGUAGE, 'localStorage')) ?? 'javascript';
  let [unsolvable, hasPython] = [false, true];
  const trial = new Trial();
  const editor = new Editor(run);

  async function run() {
    await trial.run(editor.code, { kind, unsolvable });
    find('#outcome').scrollIntoView({ block: 'nearest', behavior: 'smooth' });
  }

  function open(newKind: string, newLanguage: Language) {
    [kind, language] = [newKind, newLanguage];
    editor.open(kind, language);
    trial.prepare(language);
    redraw();
  }

  const chooseKind = (chosen: string) => {
    if (chosen === kind) return;
    history.replaceState(null, '', `?kind=${chosen}`);
    open(chosen, language);
  };
  const chooseLanguage = (chosen: string) => {
    remember(LANGUAGE, chosen, 'localStorage');
    if (chosen !== language) open(kind, chosen as Language);
  };
  const chooseUnsolvable = (isOn: boolean) => {
    unsolvable = isOn;
    trial.stop();
  };

  open(kind, language);
  pythonBytes().then((bytes) => {
    hasPython = bytes !== 0;
    if (hasPython) return;
    if (language === 'python') open(kind, 'javascript');
    redraw();
  });

  return () => {
    document.title = `${say('site.judge')} · Pathplay`;
    editor.name(say('judge.editor'));
    return html`<header>
        ${heading(say('site.judge'))}
        <div class="segments" role="group" aria-label=${say('page.kinds')}>${segments(kinds(), kind, '', chooseKind)}</div>
      </header>
      <main>
        <section id="exercise" class="card">${exercise(kind)}</section>
        <div id="work">
          <section class="card">
            <div class="row apart">
              <div class="segments" role="group" aria-label=${say('judge.language')}>
                ${segments(hasPython ? [...LANGUAGES] : ['javascript'], language, 'judge.', chooseLanguage)}
              </div>
              ${button(editor.isReset ? 'judge.restore' : 'judge.reset', () => editor.reset())}
            </div>
            <p class="muted" ?hidden=${hasPython}>${say('judge.noPython')} <a href="docs/judge.html#python-on-your-own-site">${say('judge.addPython')}</a></p>
            ${editor.element}
            <p class="warning" role="alert" ?hidden=${editor.isKept}>${say('judge.notKept')}</p>
            <div class="row">
              ${trial.isRunning ? button('judge.stop', () => trial.stop()) : button('judge.run', run, true)}
              ${kind === 'legs' ? nothing : tick('judge.unsolvable', unsolvable, chooseUnsolvable)}
              <small class="keys">${say('judge.keys')}</small>
            </div>
          </section>
          <section id="outcome" class="card" ?hidden=${!trial.state}>
            <p class="warning" ?hidden=${!trial.isOutdatedBy(editor.code)}>${say('judge.outdated')}</p>
            ${outcome(trial.state, kind, editor)}
          </section>
        </div>
      </main>`;
  };
});
