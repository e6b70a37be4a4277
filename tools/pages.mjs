// Writes the manual and the tutorials into the built site, so that the playground can link to them anywhere.

import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { previewTags } from './previews.mjs';

/** A shorter page can be taken in at a glance. */
const FEWEST_SECTIONS_LISTED = 3;
/** The page whose HTML examples are run as well as shown. */
const GALLERY = 'docs/gallery.md';
const SITE_LINKS = [
  ['index.html', 'Playground'],
  ['play.html', 'Daily room'],
  ['draw.html', 'Draw lots'],
  ['judge.html', 'Test your program'],
];
const TUTORIAL_LINKS = [
  ['tutorial.html', 'Ice'],
  ['tutorial-legs.html', 'Ghost legs'],
  ['tutorial-snakes.html', 'Snakes'],
];
const MANUAL_LINKS = [
  ['docs/playground.html', 'Using the playground'],
  ['docs/play.html', 'Playing'],
  ['docs/draw.html', 'Drawing lots'],
  ['docs/judge.html', 'Testing a program'],
  ['docs/notations.html', 'Rules and notations'],
  ['docs/embedding.html', 'Embedding'],
  ['docs/gallery.html', 'Gallery'],
  ['docs/frameworks.html', 'Frameworks'],
  ['docs/api.html', 'API and command line'],
  ['docs/hosting.html', 'Hosting'],
  ['docs/links.html', 'Link format'],
  ['docs/performance.html', 'Performance'],
  ['docs/architecture.html', 'Architecture'],
];

/** Each Markdown page, with where it is built and the way from there to dist/. */
export function markdownPages() {
  const within = (folder, built, root) =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.md'))
      .map((name) => ({ source: `${folder}/${name}`, target: `${built}/${name.replace(/md$/, 'html')}`, root }));
  return [...within('www', 'dist', './'), ...within('docs', 'dist/docs', '../')];
}

/** The words of some HTML, fit for an attribute. */
const plain = (html) => html.replace(/<.*?>/gs, '').replaceAll('"', '&quot;').replace(/\s+/g, ' ');

/** Where a link between Markdown files leads once they are built. Those of www/ are at the top. */
function builtAddress(address) {
  return address.replace(/^\.\.\/www\//, '../').replace(/^([\w./-]+)\.md(?=#|$)/, '$1.html');
}

function contents(headings) {
  const sections = headings.filter(({ level }) => level === 2);
  if (sections.length < FEWEST_SECTIONS_LISTED) return '';
  const items = sections.map(({ id, text }) => `<li><a href="#${id}">${plain(text)}</a></li>\n`);
  return `<nav class="contents" aria-label="Contents"><ul>\n${items.join('')}</ul></nav>\n`;
}

/** A table of names and percentages is a bar chart too. */
function addBars({ rows }) {
  if (!rows.every((row) => row.length === 2 && /^[\d.]+%$/.test(row[1].text))) return;
  const shares = rows.map(([, { text }]) => Number.parseFloat(text));
  rows.forEach(([, cell], row) => {
    const width = ((100 * shares[row]) / Math.max(...shares)).toFixed(1);
    const bar = `<svg aria-hidden="true"><rect width="${width}%" height="100%" rx="3"/></svg>`;
    cell.tokens = [{ type: 'html', text: `<span class="bar"><span>${cell.text}</span>${bar}</span>` }];
  });
}

/** The way to every other page. The manual's pages are many, so only they list each other. */
function siteLinks({ target, root }) {
  const link = ([path, name]) =>
    `<a href="${root}${path}"${target === `dist/${path}` ? ' aria-current="page"' : ''}>${name}</a>`;
  const list = (links) => links.map(link).join(' ');
  const manual = `<details><summary>Pages of the manual</summary><div>${list(MANUAL_LINKS)}</div></details>`;
  return `<nav class="site" aria-label="Site">
<div><span class="mark"><img src="${root}icon.svg" alt="" width="28" height="28">Pathplay</span> ${list(SITE_LINKS)}</div>
<div class="reading"><span>Tutorials:</span> ${list(TUTORIAL_LINKS)} ${link(['docs/playground.html', 'Manual'])}</div>
${target.startsWith('dist/docs/') ? manual : ''}</nav>`;
}

/**
 * A page's HTML, its headings with the ids that GitHub gives them, its title and its first paragraph.
 * With `isLive`, each block of HTML is also put in the page, beside its code.
 */
export async function render(text, { isLive = false } = {}) {
  const [{ Marked, Renderer }, { getHeadingList, gfmHeadingId }] = await Promise.all([
    import('marked'),
    import('marked-gfm-heading-id'),
  ]);
  // Whatever scrolls must be within the keyboard's reach.
  const reachable = (name) =>
    function (token) {
      return Renderer.prototype[name].call(this, token).replace('>', ' tabindex="0">');
    };
  function code(token) {
    const listing = reachable('code').call(this, token);
    return isLive && token.lang === 'html' ? `<div class="example">\n${token.text}\n${listing}</div>\n` : listing;
  }
  const marked = new Marked(gfmHeadingId(), {
    renderer: { code, table: reachable('table') },
    walkTokens(token) {
      if (token.type === 'table') addBars(token);
      if (token.type === 'link') token.href = builtAddress(token.href);
    },
  });
  const html = marked.parse(text);
  const headings = getHeadingList();
  const opening = marked.lexer(text).find(({ type }) => type === 'paragraph');
  const description = plain(marked.parseInline(opening?.text ?? headings[0].raw));
  return { html, headings, title: `${plain(headings[0].text)} · Pathplay`, description };
}

async function writePage({ source, target, root }) {
  const isLive = source === GALLERY;
  const { html, headings, title, description } = await render(readFileSync(source, 'utf8'), { isLive });
  const script = html.includes('<path-puzzle') ? `<script type="module" src="${root}element.js"></script>` : '';
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(
    target,
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<meta name="description" content="${description}">
${previewTags({ title, description, root })}
<link rel="icon" href="${root}icon.svg">
<link rel="stylesheet" href="${root}article.css">
<link rel="stylesheet" href="${root}element.css">
${script}
${siteLinks({ target, root })}
<main>
${html.replace('</h1>\n', (end) => end + contents(headings))}</main>
</html>
`,
  );
}

export async function writePages() {
  cpSync('www/shared/icon.svg', 'dist/icon.svg');
  for (const page of markdownPages()) await writePage(page);
}
