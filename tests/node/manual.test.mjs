// The manual's examples. Its HTML snippets are run by the browser tests.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { test } from 'node:test';
import { marked } from 'marked';
import { markdownPages, render } from '../../tools/pages.mjs';
import { SITE } from '../../tools/previews.mjs';
import { filesIn } from '../../tools/run.mjs';
import { commandLine, examples, PROGRAM } from '../support.mjs';

test('each notation gives its answer', () => {
  const boards = examples('docs/notations.md', 'text');
  assert.ok(boards.length >= 14);
  for (const { code, below } of boards) {
    assert.equal(`Answer: \`${commandLine(['solve'], code).trim().replace(/\s/g, ' ')}\``, below, code);
  }
});

test('the API example gives what its comments say', () => {
  const [{ code }] = examples('docs/api.md', 'js');
  const checked = code.replace(/^(.*); \/\/ → (.*)$/gm, 'assert.deepEqual($1, $2);');
  assert.notEqual(checked, code);
  execFileSync(process.execPath, ['--input-type=module'], {
    input: `import assert from 'node:assert/strict';${checked}`,
  });
});

test('each command line example runs', () => {
  const env = { ...process.env, PATH: dirname(PROGRAM) + delimiter + process.env.PATH };
  for (const line of examples('docs/api.md', 'sh')[0].code.trim().split('\n')) {
    assert.ok(execFileSync('bash', ['-o', 'pipefail', '-c', line], { env, stdio: 'pipe' }).length > 1, line);
  }
});

const read = (file) => readFileSync(file, 'utf8');

/** Each link that stays within the project: the file that it leads to, and the section if it names one. */
function linksIn(file, html) {
  return [...html.matchAll(/<a href="(?!\w+:)([^"#?]*)[^"#]*(?:#([^"]*))?"/g)].map(([, path, section]) => ({
    target: path ? join(dirname(file), path) : file,
    section: section && decodeURIComponent(section),
  }));
}

test('links in the repository lead to a file, and to a section of it', async () => {
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
  let sections = 0;
  for (const page of ['README.md', 'CHANGELOG.md', ...pages.map((name) => `docs/${name}`)]) {
    for (const { target, section } of linksIn(page, marked.parse(read(page)))) {
      assert.ok(existsSync(target), `${page}: ${target}`);
      if (!section || !target.endsWith('.md')) continue;
      const ids = (await render(read(target))).headings.map(({ id }) => id);
      assert.ok(ids.includes(section), `${page}: ${target}#${section}`);
      sections++;
    }
  }
  assert.ok(sections > 0);
});

test('links in the built pages lead to a file, and to a section of it', () => {
  const built = markdownPages().map(({ target }) => join(target));
  for (const page of built) {
    for (const { target, section } of linksIn(page, read(page))) {
      assert.ok(existsSync(target), `${page}: ${target}`);
      // In a link to any other page, what follows the # is a board.
      if (section && built.includes(target))
        assert.ok(read(target).includes(` id="${section}"`), `${page}: #${section}`);
    }
  }
});

test('a long page lists its sections', () => {
  const page = read('dist/docs/notations.html');
  const [contents] = /<nav class="contents".*?<\/nav>/s.exec(page);
  const listed = linksIn('', contents).map(({ section }) => section);
  assert.ok(listed.includes('limits'));
  assert.deepEqual(
    listed,
    [...page.matchAll(/<h2 id="(.*?)"/g)].map(([, id]) => id),
  );
});

test('the gallery runs its HTML examples, and other pages only list theirs', () => {
  const [gallery, tags] = [read('dist/docs/gallery.html'), examples('docs/gallery.md', 'html')];
  assert.ok(tags.length > 0);
  for (const { code } of tags) assert.ok(gallery.includes(`${code}<pre`), code);
  assert.doesNotMatch(read('dist/docs/embedding.html'), /<path-puzzle/);
});

test('every page leads to the playground, the manual and each tutorial', () => {
  const tutorials = markdownPages().filter(({ source }) => source.startsWith('www/tutorial'));
  for (const { target: page } of markdownPages()) {
    const [site] = /<nav class="site".*?<\/nav>/s.exec(read(page));
    const linked = linksIn(page, site).map(({ target }) => target);
    for (const wanted of ['dist/index.html', 'dist/docs/playground.html', ...tutorials.map(({ target }) => target)])
      assert.ok(linked.includes(join(wanted)), `${page}: ${wanted}`);
  }
});

test('every page has a title, a description and a picture for its preview', () => {
  const pages = filesIn('dist').filter((file) => file.endsWith('.html'));
  assert.ok(pages.includes(join('dist/index.html')));
  for (const page of pages) {
    const property = (name) => new RegExp(`<meta property="og:${name}" content="([^"<]+)">`).exec(read(page))?.[1];
    assert.ok(property('title') && property('description'), page);
    const picture = SITE ? property('image').replace(SITE, 'dist/') : join(dirname(page), property('image'));
    assert.ok(existsSync(picture), `${page}: ${picture}`);
  }
});
