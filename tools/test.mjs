// Runs every check, after installing what it needs.

import './build.mjs';
import { readdirSync } from 'node:fs';
import { findChromium, findFirefox } from './browsers.mjs';
import { output, run, runPackage } from './run.mjs';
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

const env = { ...process.env, CHROMIUM: await findChromium(), FIREFOX: findFirefox() ?? '' };
if (!env.FIREFOX) console.error('No Firefox was found, so its tests are skipped. Name one in FIREFOX.');
runPackage('@playwright/test', 'playwright', ['test', '--config=tests/browser/config.mjs'], { ...visibly, env });
