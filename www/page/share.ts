// The share dialog: a link, snippets to embed, and files.

import { copyText, make } from '../element/dom.js';
import { home } from './address.js';
import { savePng, saveSvg, saveText, startPrinting } from './export.js';
import { find, puzzle, say } from './puzzle.js';

/** Chat apps cut messages at 2,000 characters. */
const LONGEST_LINK = 1900;
const HEIGHT = 520;

function escaped(text: string): string {
  return text.replace(/[&<>"'{}]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}

/** Returns the function that opens the dialog. */
export function startShare(): () => void {
  const dialog = find<HTMLDialogElement>('#share');
  const field = (name: string) => find<HTMLInputElement>(`[name=${name}]`, dialog);
  const route = () => field('route').checked;
  let code = '';

  const update = () => {
    const mode = find<HTMLInputElement>('[name=mode]:checked', dialog).value;
    const parameters: Record<string, string> = { mode };
    if (mode === 'search' && puzzle.getAttribute('mode') === 'search') {
      const algorithm = puzzle.getAttribute('algorithm');
      Object.assign(parameters, algorithm && { algorithm }, puzzle.step > 0 && { step: `${puzzle.step}` });
    }
    if (say('language') !== 'en') parameters.lang = say('language');
    const query = new URLSearchParams(parameters);
    const link = `${home()}${`${query}` === 'mode=edit' ? '' : `?${query}`}#${code}`;
    const title = escaped(puzzle.state?.title || say(puzzle.state?.kind ?? ''));
    const attributes = Object.entries({ code, ...parameters, playground: home() }).map(
      ([name, value]) => `${name}="${escaped(value)}"`,
    );
    field('link').value = link;
    field('script').value = [
      `<script type="module" src="${escaped(new URL('element.js', home()).href)}"></script>`,
      `<path-puzzle ${attributes.join(' ')} style="display:block;height:${HEIGHT}px">${title}</path-puzzle>`,
    ].join('\n');
    const framed = escaped(`${home()}?embed&${query}#${code}`).replaceAll('&#38;', '&amp;');
    field('frame').value =
      `<iframe src="${framed}" title="${title}" width="100%" height="${HEIGHT}" frameborder="0" loading="lazy"></iframe>`;
    find('#too-long').hidden = link.length <= LONGEST_LINK;
    find('#peek').hidden = mode !== 'play' || say(`${puzzle.state?.kind}.peek`).endsWith('.peek');
    find('#peek').textContent = say(`${puzzle.state?.kind}.peek`);
    find('#outcome').textContent = '';
  };

  const choices = ['watch', 'play', 'search', 'edit'].map((value) =>
    make('label', { class: 'tick' }, make('input', { type: 'radio', name: 'mode', value }), say(`share.${value}`)),
  );
  find('fieldset .row', dialog).append(...choices);
  find('fieldset', dialog).onchange = update;
  find('#local').hidden = !/^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(location.hostname);
  field('send').hidden = !navigator.share;

  for (const box of dialog.querySelectorAll('.copyable')) {
    const [source, button] = box.children as unknown as [HTMLInputElement, HTMLElement];
    source.onfocus = () => source.select();
    button.onclick = async () => {
      const copied = await copyText(source.value);
      find('#outcome').textContent = say(copied ? 'copied' : 'share.select');
      if (!copied) return source.focus();
      button.textContent = say('share.copied');
      setTimeout(() => button.replaceChildren(say('share.copy')), 1500);
    };
  }
  const actions = {
    // Dismissing the sheet rejects.
    send: () => navigator.share({ title: document.title, url: field('link').value }).catch(() => {}),
    text: saveText,
    png: () => savePng(route()),
    svg: () => saveSvg(route(), false),
    animated: () => saveSvg(route(), true),
    print: () => print(),
  };
  for (const [name, action] of Object.entries(actions)) {
    for (const button of dialog.querySelectorAll<HTMLElement>(`button[name=${name}]`)) button.onclick = action;
  }
  startPrinting(route);

  return () => {
    code = puzzle.code;
    find<HTMLInputElement>(`[name=mode][value=${puzzle.getAttribute('mode')}]`, dialog).checked = true;
    update();
    dialog.showModal();
  };
}
