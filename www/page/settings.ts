// The board's size and rules, what its reader assumed, and checking an answer.

import { arrange, make, setText } from '../element/dom.js';
import { showFields } from './fields.js';
import { attempt, find, puzzle, say } from './puzzle.js';

export function startSettings(): void {
  const panel = find<HTMLDetailsElement>('#settings');
  const [problem, notes] = [find('.problem', panel), find('#notes')];
  const change = (name: string, value: string) => {
    attempt(problem, () => puzzle.act((stage) => stage.set(name, value)));
    panel.open ||= Boolean(problem.textContent);
  };
  puzzle.onBoard(() => {
    const { settings = [], notes: assumed = [] } = puzzle.forms ?? {};
    problem.textContent = '';
    showFields(find('.fields', panel), settings, change);
    const shown = assumed.map(({ text, setting }) => {
      const field = make('div');
      showFields(
        field,
        settings.filter(({ name }) => name === setting),
        change,
      );
      return make('div', { class: 'note' }, make('p', { lang: 'en' }, text), field);
    });
    arrange(notes, shown);
  });
}

export function startCheck(watch: () => void): void {
  const [form, problem] = [find<HTMLFormElement>('#check form'), find('#check .problem')];
  const check = (answer: string) => attempt(problem, () => puzzle.act((stage) => stage.check(answer)));
  form.onsubmit = (event) => {
    event.preventDefault();
    if (puzzle.getAttribute('mode') === 'search') watch();
    check(find<HTMLTextAreaElement>('textarea', form).value);
    // The verdict stands where the answer does, which may have been scrolled away.
    find('.headline', puzzle.shadowRoot as ShadowRoot).scrollIntoView({ block: 'nearest' });
  };
  form.onreset = () => check('');
  puzzle.onBoard(() => setText(find('span', form), say(`${puzzle.state?.kind}.attempt`)));
}
