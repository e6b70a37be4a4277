// The packed package, installed outside the checkout as a user would have it.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the project's `folder`, the package's `dist` within it, and the function that removes it all. */
export function installPackage() {
  const folder = mkdtempSync(join(tmpdir(), 'pathplay-'));
  const npm = (cwd, ...args) =>
    execFileSync('npm', [...args, '--ignore-scripts', '--silent'], { cwd, encoding: 'utf8' });
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  npm(folder, 'install', '--offline', `./${npm('.', 'pack', '--pack-destination', folder).trim()}`);
  return {
    folder,
    dist: join(folder, 'node_modules/pathplay/dist'),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
