// The manual's examples. Its HTML snippets are run by the browser tests.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { test } from 'node:test';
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

test('links between pages lead somewhere', () => {
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
  for (const page of ['README.md', ...pages.map((name) => `docs/${name}`)]) {
    for (const [, target] of readFileSync(page, 'utf8').matchAll(/\]\((?!http)([^)#]+)/g)) {
      assert.ok(existsSync(join(dirname(page), target)), `${page}: ${target}`);
    }
  }
});
