// The packed package, in the tools that its users build with. None of them is told anything about it.

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { installPackage } from '../packed.mjs';
import { serve } from '../server.mjs';
import { ROOM } from '../support.mjs';
import { expect, tag, test } from './fixtures.mjs';

test.describe.configure({ mode: 'default' });
let folder;
let remove;

const SOLVING = "load().then(({ solve }) => solve('A I B', { kind: 'ice' }).cells)";
const IMPORTS = "import { load } from 'pathplay'; import 'pathplay/element';";
const REQUIRES = "const { load } = require('pathplay'); require('pathplay/element');";
const BOARDS = tag(ROOM) + tag(ROOM, 'lang=fr');

function write(name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}

test.beforeAll(() => {
  ({ folder, remove } = installPackage());
  write('src/index.js', `${IMPORTS} ${SOLVING}.then((cells) => { document.title = cells; });`);
  write('index.html', `<script type="module" src="src/index.js"></script>${BOARDS}`);
});

test.afterAll(() => remove());

async function expectWorking(page, address) {
  await page.goto(address);
  await expect(page).toHaveTitle('2');
  await expect(page.locator('.headline')).toHaveText(['8 cells', '8 cases']);
}

/** Serves a bundler's output under a policy that refuses to fetch anything, even a `data:` address. */
async function expectBundleWorking(page, name, script) {
  const site = await serve(join(folder, name));
  const headers = { 'content-security-policy': "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'" };
  await expectWorking(page, site.add(`<script defer src="${site.home}${script}"></script>${BOARDS}`, headers));
  site.close();
}

test('webpack bundles it', async ({ page }) => {
  const { default: webpack } = await import('webpack');
  // Minifying is most of webpack's time, and has no say in how files are found.
  const settings = { context: folder, mode: 'production', optimization: { minimize: false } };
  const stats = await promisify(webpack)({ ...settings, output: { path: join(folder, 'webpack') } });
  expect(stats.toJson().errors).toEqual([]);
  await expectBundleWorking(page, 'webpack', 'main.js');
});

for (const [name, opening] of Object.entries({ imported: IMPORTS, required: REQUIRES })) {
  test(`esbuild bundles it, ${name}`, async ({ page }) => {
    const { build } = await import('esbuild');
    const stdin = {
      contents: `${opening} ${SOLVING}.then((cells) => { document.title = cells; });`,
      resolveDir: folder,
    };
    const { warnings } = await build({ stdin, bundle: true, outfile: join(folder, name, 'main.js') });
    expect(warnings).toEqual([]);
    await expectBundleWorking(page, name, 'main.js');
  });
}

test('Vite builds it and serves it', async ({ page }) => {
  const { build, createServer } = await import('vite');
  const settings = { root: folder, configFile: false, logLevel: 'silent' };
  await build({ ...settings, base: './' });
  const built = await serve(join(folder, 'dist'));
  await expectWorking(page, built.home);
  built.close();
  const server = await createServer({ ...settings, server: { port: 0 } });
  await expectWorking(page, (await server.listen()).resolvedUrls.local[0]);
  await server.close();
});

test('Node imports it and requires it, even without the globals that jsdom hides', () => {
  write(
    'hide.cjs',
    "for (const name of ['TextEncoder', 'TextDecoder', 'Request', 'Response', 'fetch']) delete global[name];",
  );
  for (const [file, opening] of Object.entries({ 'server.js': IMPORTS, 'server.cjs': REQUIRES })) {
    write(file, `${opening} ${SOLVING}.then((cells) => process.stdout.write(String(cells)));`);
    for (const options of [[], ['--require=./hide.cjs']]) {
      expect(execFileSync(process.execPath, [...options, file], { cwd: folder, encoding: 'utf8' }), file).toBe('2');
    }
  }
});

/** What the compiler says against a file, the package's own types included. */
function typeErrors(file, text, ...options) {
  write(file, text);
  const compiler = [resolve('node_modules/typescript/bin/tsc'), file, '--noEmit', '--strict', '--module', 'nodenext'];
  const { status, stdout } = spawnSync(process.execPath, [...compiler, ...options], { cwd: folder, encoding: 'utf8' });
  return { status, stdout };
}

test('its types need no other package', () => {
  const text = `${IMPORTS} ${SOLVING}.then((cells) => cells?.toFixed()); document.querySelector('path-puzzle')?.play();`;
  expect(typeErrors('app.ts', text)).toEqual({ status: 0, stdout: '' });
});

for (const [framework, types] of Object.entries({ react: '@types/react', preact: 'preact' })) {
  test(`its JSX types check a tag in ${framework}`, () => {
    const link = join(folder, 'node_modules', types);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', types), link, 'junction');
    const text = `import 'pathplay/${framework}';
      <path-puzzle id="a" key="a" mode="search" step={3} to="9" autoplay code={undefined} style={{ height: 300 }}
        ref={(element) => element?.play()} onpuzzle-step={({ detail }) => detail.stepCount.toFixed()}>A I B</path-puzzle>;
      // @ts-expect-error
      <path-puzzle mode="solve" />;`;
    const options = ['--jsx', 'react-jsx', '--jsxImportSource', framework];
    expect(typeErrors('app.tsx', text, ...options)).toEqual({ status: 0, stdout: '' });
  });
}
