// Copies Pyodide, which runs Python on the judge's page, into dist/python/. A site may leave that folder out.

import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';

const SOURCE = 'node_modules/pyodide';
const SCRIPTS = ['pyodide.mjs', 'pyodide.asm.mjs'];
/** The page's progress bar counts these. */
const FETCHED = ['pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];

export function writePython() {
  // Some hosts serve .mjs with a type that browsers refuse to run.
  for (const name of [...SCRIPTS, ...FETCHED])
    cpSync(`${SOURCE}/${name}`, `dist/python/${name.replace('.mjs', '.js')}`);
  const bytes = FETCHED.reduce((sum, name) => sum + statSync(`${SOURCE}/${name}`).size, 0);
  writeFileSync('dist/python/size.txt', `${bytes}\n`);
  const { version } = JSON.parse(readFileSync(`${SOURCE}/package.json`, 'utf8'));
  writeFileSync(
    'dist/python/NOTICE.txt',
    `This folder holds Pyodide ${version}, unchanged. Its source is at https://github.com/pyodide/pyodide.
Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
It includes Python, which is under the PSF License: https://docs.python.org/3/license.html
`,
  );
}
