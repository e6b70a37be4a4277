// Runs every check, after installing what it needs. With `--every-browser`, a missing browser is a failure.

import './build.mjs';
import { readdirSync } from 'node:fs';
import { findChromium, findFirefox, findWebKit } from './browsers.mjs';
import { output, run, runPackage, stop } from './run.mjs';
import { BUILDS, TARGET } from './wasm.mjs';

const visibly = { stdio: 'inherit' };
const cargo = (...args) => run('cargo', args, visibly);

if (!output('cargo', ['clippy', '--version']) || !output('cargo', ['fmt', '--version'])) {
  run('rustup', ['component', 'add', 'clippy', 'rustfmt']);
}
runPackage('@biomejs/biome', 'biome', ['ci', '--error-on-warnings'], visibly);
runPackage('typescript', 'tsc', [], visibly);
cargo('fmt', '--all', '--check');
const wasm = ['--lib', `--target=${TARGET}`];
for (const targets of [
  ['--workspace', '--all-targets'],
  ...Object.values(BUILDS).map(({ selection }) => [...wasm, ...selection]),
  [...wasm, '--package=peers'],
]) {
  cargo('clippy', '--locked', '--quiet', ...targets, '--', '--deny=warnings');
}
cargo('test', '--locked', '--quiet');

const files = readdirSync('tests/node').map((name) => `tests/node/${name}`);
run(process.execPath, ['--test', '--test-reporter=spec', ...files], visibly);

const [firefox, webKit] = [findFirefox(), findWebKit()];
const missing = [
  !firefox && 'The tests in Firefox were skipped: they need Firefox and geckodriver.',
  !webKit && 'The tests in WebKit were skipped: they need WebKitWebDriver and Xvfb.',
].filter(Boolean);
const env = {
  ...process.env,
  CHROMIUM: await findChromium(),
  GECKODRIVER: '',
  WEBKITDRIVER: '',
  ...firefox,
  ...webKit,
};
runPackage('@playwright/test', 'playwright', ['test', '--config=tests/browser/config.mjs'], { ...visibly, env });
for (const message of missing) console.error(message);
if (missing.length && process.argv.includes('--every-browser')) stop('Failed: a browser is missing.');
