// The generators' forms, and a job's progress.

import { keyed } from 'lit/directives/keyed.js';
import { html, nothing } from 'lit/html.js';
import {
  type Contents,
  encode,
  type Field,
  type Forms,
  type Generation,
  type Progress,
  packSet,
} from '../generated/full.js';
import { say } from '../shared/language.js';
import { find, redraw } from '../shared/page.js';
import { button, panel, problem } from '../shared/parts.js';
import { thumbnail } from '../shared/pictures.js';
import { sliced } from '../shared/slices.js';
import { utter } from '../words/speaker.js';
import { hasExampleTitle, withoutTitle } from './examples.js';
import { fields, optionsIn } from './fields.js';
import { announce } from './notices.js';
import { puzzle } from './puzzle.js';
import { Sheet } from './sheet.js';
import type { Workspace } from './workspace.js';

/** Milliseconds. A job that ends sooner shows no progress, and a longer one shows it this often. */
const GLANCE = 200;

interface Job {
  /** Whether its best so far is wanted now. */
  keep: boolean;
  /** Whether its answer is to stay hidden. */
  covered: boolean;
  progress?: Progress;
  picture?: string;
}

export class Generate {
  readonly #workspace: Workspace;
  /** The forms follow the open board until the user types in them. */
  #forms = { kind: '', generators: [] as Forms['generators'], touched: false };
  #job: Job | undefined;
  #refusal: unknown;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    puzzle.onBoard((edited) => {
      const kind = puzzle.about?.kind ?? '';
      if (!edited || kind !== this.#forms.kind) this.#refusal = undefined;
      if (kind !== this.#forms.kind || !this.#forms.touched) {
        this.#forms = { kind, generators: puzzle.forms?.generators ?? [], touched: false };
      }
    });
  }

  async #glance(job: Job, generation: Generation): Promise<void> {
    const [before, progress] = [job.progress, generation.progress()];
    if (`${before?.best} ${before?.shortfalls}` !== `${progress.best} ${progress.shortfalls}` && !job.covered) {
      const text = generation.text() ?? '';
      job.picture = text && text.length < 20_000 ? thumbnail(encode(text, undefined), { route: true }) : undefined;
    }
    job.progress = progress;
    await redraw();
    if (!before) find('.working')?.scrollIntoView({ block: 'nearest' });
  }

  async #run(name: string, options: () => object, covered: boolean): Promise<void> {
    const [job, start] = [{ keep: false, covered }, performance.now()];
    const [{ sheet }, about] = [this.#workspace, puzzle.about];
    let [generation, glanced]: [Generation | undefined, number] = [undefined, start];
    [this.#job, this.#refusal] = [job, undefined];
    try {
      generation = puzzle.generate(name, options());
      const step = () => {
        const now = performance.now();
        if (generation && now - glanced > GLANCE) {
          glanced = now;
          this.#glance(job, generation);
        }
        return job.keep || generation?.advance((now - start) / 1000);
      };
      const text = (await sliced(step, () => this.#job === job && Boolean(generation))) && generation?.text();
      if (text && generation && about) {
        const set = generation.contents();
        // Someone who has moved on, to a game or to another board, is not interrupted.
        if (sheet === this.#workspace.sheet && puzzle.getAttribute('mode') !== 'play')
          this.#open(set ? { set } : { text }, job, generation.progress());
        else if (set) this.#setAside({ code: packSet(set), kind: 'set', title: '' }, covered);
        else this.#setAside({ code: encode(text, undefined), kind: about.kind, title: about.title }, covered);
      }
    } catch (error) {
      this.#refusal = error;
    }
    generation?.free();
    if (this.#job === job) this.#job = undefined;
    await redraw();
    if (this.#refusal) find('#generate .problem').scrollIntoView({ block: 'nearest' });
  }

  #open(source: { text: string } | { set: Contents }, { covered }: Job, { best, shortfalls }: Progress): void {
    const { set } = this.#workspace.sheet;
    // The title of an example, or of another board of the set, is not this board's.
    if ('text' in source && (set || hasExampleTitle(source.text, this.#workspace.kind)))
      source.text = withoutTitle(source.text);
    if ('text' in source && set && !covered) this.#workspace.insert(encode(source.text, undefined));
    else this.#workspace.receive(source, covered ? new URLSearchParams({ mode: 'play' }) : undefined);
    if (shortfalls.length) announce(['generate.kept', [covered ? '…' : best]], ...shortfalls);
    // On a phone the board is far above this panel.
    find('main').scrollIntoView();
  }

  #setAside(board: Parameters<Sheet['save']>[0], hidden: boolean): void {
    new Sheet(this.#workspace.store, { hidden }).save(board);
    announce(['generate.aside', []]);
  }

  #form(name: string, list: Field[]) {
    const { kind } = this.#forms;
    const touch = () => Object.assign(this.#forms, { touched: true });
    const submit = (event: Event) => {
      const form = event.target as HTMLFormElement;
      event.preventDefault();
      touch();
      this.#run(name, () => ({ kind, ...optionsIn(form, list) }), new FormData(form).has('covered'));
    };
    return html`<form @submit=${submit} @input=${touch}>
      <p class="muted">${say(`${kind}.${name}.about`)}</p>
      <div class="fields">${fields(list)}</div>
      <label class="tick"><input type="checkbox" name="covered">${say('generate.covered')}</label>
      <button class="primary">${say(`${kind}.${name}`)}</button>
    </form>`;
  }

  #working(job: Job, { share, best, shortfalls }: Progress) {
    const cancel = () => {
      this.#job = undefined;
    };
    return html`<div class="working">
      <progress value=${share} aria-label=${say('generate.progress')}></progress>
      <p ?hidden=${job.covered}>${say('generate.best', best)}</p>
      ${shortfalls.map((shortfall) => html`<p class="muted">${utter(say, shortfall)}</p>`)}
      ${job.picture ? html`<img alt="" src=${job.picture}>` : nothing}
      <div class="row">
        ${button('generate.keep', () => Object.assign(job, { keep: true }))}${button('generate.cancel', cancel)}
      </div>
    </div>`;
  }

  template() {
    const [{ kind, generators }, job] = [this.#forms, this.#job];
    const forms = keyed(kind, html`<div>${generators.map(([name, list]) => this.#form(name, list))}</div>`);
    return panel(
      'generate',
      html`${forms}${job?.progress && this.#working(job, job.progress)}${problem(this.#refusal)}`,
    );
  }
}
