// The packed package, in the tools that its users build with.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, createServer } from 'vite';
import { installPackage } from '../packed.mjs';
import { serve } from '../server.mjs';
import { ROOM } from '../support.mjs';
import { expect, tag, test } from './fixtures.mjs';

test.describe.configure({ mode: 'default' });
let folder;
let remove;

test.beforeAll(() => {
  ({ folder, remove } = installPackage());
});

test.afterAll(() => remove());

test('solves in Node, imports on a server, has types, and builds with Vite', async ({ page }) => {
  const source = `import { load } from 'pathplay'; import 'pathplay/element';
    const steps = (await load()).solve('A I B', { kind: 'ice' }).cells;`;
  writeFileSync(join(folder, 'server.js'), `${source} console.log(steps);`);
  expect(execFileSync(process.execPath, ['server.js'], { cwd: folder, encoding: 'utf8' })).toMatch(/2/);
  writeFileSync(
    join(folder, 'app.ts'),
    `${source} document.title = String(steps?.toFixed()); document.querySelector('path-puzzle')?.play();`,
  );
  const compiler = [
    resolve('node_modules/typescript/bin/tsc'),
    'app.ts',
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
  ];
  execFileSync(process.execPath, compiler, { cwd: folder, stdio: 'inherit' });
  writeFileSync(join(folder, 'index.html'), `<script type="module" src="app.ts"></script>${tag(ROOM)}`);
  await build({ root: folder, base: './', configFile: false, logLevel: 'silent' });
  const built = await serve(join(folder, 'dist'));
  await page.goto(built.home);
  await expect(page).toHaveTitle('2');
  await expect(page.locator('.headline')).toHaveText('8 cells');
  built.close();
  const server = await createServer({ root: folder, configFile: false, logLevel: 'silent', server: { port: 0 } });
  await page.goto((await server.listen()).resolvedUrls.local[0]);
  await expect(page).toHaveTitle('2');
  await server.close();
});
