// The generators' forms, and a job's progress.

import { make, setText } from '../element/dom.js';
import { Boards, Order, toSvg } from '../generated/playground.js';
import { seeded } from '../options.js';
import { utter } from '../words/speaker.js';
import { pictureAddress, theme } from './export.js';
import { readFields, showFields } from './fields.js';
import { find, puzzle, say, sentence, sliced } from './puzzle.js';
import type { Workspace } from './workspace.js';

/** Milliseconds. A job that ends sooner shows no progress, and a longer one shows it this often. */
const GLANCE = 200;

export function startGenerate(workspace: Workspace, play: () => void): void {
  const panel = find('#generate');
  const [orders, working, problem] = [find('.orders', panel), find('.working', panel), find('.problem', panel)];
  /** The job under way, and whether its best so far is wanted now. */
  let current: { keep: boolean } | undefined;
  /** What the forms were built for, and whether the user has typed in them since. */
  let shown = { kind: '', values: '', touched: false };

  const showProgress = (order: Order) => {
    const { share, best } = order.progress();
    const [caption, words] = [find('p', working), say('generate.best', utter(say, best))];
    find<HTMLProgressElement>('progress', working).value = share;
    if (caption.textContent !== words) {
      const text = order.text() ?? '';
      const picture = text && text.length < 20_000 && toSvg(text, ['route', 'true', 'theme', theme()]);
      Object.assign(find('img', working), picture ? { src: pictureAddress(picture), hidden: false } : { hidden: true });
    }
    setText(caption, words);
    if (!working.hidden) return;
    working.hidden = false;
    working.scrollIntoView({ block: 'nearest' });
  };

  const run = async (name: string, options: string[], covered: boolean) => {
    const [job, start] = [{ keep: false }, performance.now()];
    let [order, glanced]: [Order | undefined, number] = [undefined, start];
    [current, problem.textContent, find('p', working).textContent] = [job, '', ''];
    try {
      const started = new Order(name, seeded(options));
      order = started;
      const step = () => {
        const now = performance.now();
        if (now - glanced > GLANCE) {
          glanced = now;
          showProgress(started);
        }
        return job.keep || started.advance((now - start) / 1000);
      };
      const text = (await sliced(step, () => current === job)) && started.text();
      if (text) {
        const boards = new Boards(text);
        if (covered) play();
        workspace.adopt(boards, 0, true);
        boards.free();
        // On a phone the board is far above this panel.
        puzzle.scrollIntoView();
      }
    } catch (error) {
      problem.textContent = sentence(error);
      problem.scrollIntoView({ block: 'nearest' });
    }
    order?.free();
    if (current === job) current = undefined;
    working.hidden ||= !current;
  };

  find('[name=cancel]', working).onclick = () => {
    current = undefined;
  };
  find('[name=keep]', working).onclick = () => current && Object.assign(current, { keep: true });
  orders.oninput = () => Object.assign(shown, { touched: true });

  puzzle.onBoard((edited) => {
    const [kind, generators] = [puzzle.state?.kind ?? '', puzzle.forms?.generators ?? []];
    const values = JSON.stringify(generators);
    if (!edited || kind !== shown.kind) current = undefined;
    if (kind === shown.kind && (shown.touched || values === shown.values)) return;
    shown = { kind, values, touched: false };
    problem.textContent = '';
    const forms = generators.map(([name, settings]) => {
      const fields = make('div', { class: 'fields' });
      showFields(fields, settings);
      const button = make('button', { class: 'primary' }, say(`${kind}.${name}`));
      const covered = make('input', { type: 'checkbox' });
      const hiding = make('label', { class: 'tick' }, covered, say('generate.covered'));
      const form = make(
        'form',
        {},
        make('p', { class: 'muted' }, say(`${kind}.${name}.about`)),
        fields,
        hiding,
        button,
      );
      form.onsubmit = (event) => {
        event.preventDefault();
        shown.touched = true;
        run(name, ['kind', kind, ...readFields(fields)], covered.checked);
      };
      return form;
    });
    orders.replaceChildren(...forms);
  });
}
