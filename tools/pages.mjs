// Writes the manual and the tutorial into the built site, so that the playground can link to them anywhere.

import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

async function writePage(source, target, root) {
  const { marked } = await import('marked');
  const text = readFileSync(source, 'utf8');
  const body = marked
    .parse(text)
    .replace(/href="([\w-]+)\.md/g, 'href="$1.html')
    // Whatever scrolls must be within the keyboard's reach.
    .replace(/<(table|pre)>(?=\n|<code)/g, '<$1 tabindex="0">');
  const script = body.includes('<path-puzzle') ? `<script type="module" src="${root}element.js"></script>` : '';
  writeFileSync(
    target,
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/^# (.*)/.exec(text)[1]} · Pathplay</title>
<link rel="icon" href="${root}icon.svg">
<link rel="stylesheet" href="${root}article.css">
<link rel="stylesheet" href="${root}element.css">
${script}
<nav><a href="${root}index.html">Playground</a> <a href="${root}tutorial.html">Tutorial</a> <a href="${root}docs/playground.html">Manual</a></nav>
<main>
${body}</main>
</html>
`,
  );
}

export async function writePages() {
  mkdirSync('dist/docs', { recursive: true });
  cpSync('www/playground/icon.svg', 'dist/icon.svg');
  await writePage('www/tutorial.md', 'dist/tutorial.html', './');
  for (const name of readdirSync('docs').filter((name) => name.endsWith('.md'))) {
    await writePage(`docs/${name}`, `dist/docs/${name.replace(/md$/, 'html')}`, '../');
  }
}
