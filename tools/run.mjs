// Runs commands from the project's root, and installs what they need.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** Says whether the command succeeded. Its output goes to standard error, since `npm pack` owns standard output. */
export function attempt(command, args, options) {
  // On Windows, npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && command === 'npm';
  return spawnSync(command, args, { stdio: ['ignore', 2, 2], shell, ...options }).status === 0;
}

export function stop(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

export function run(command, args, options) {
  if (!attempt(command, args, options)) stop(`Failed: ${command} ${args.join(' ')}`);
}

/** Runs a program of an installed npm package. */
export function runPackage(name, program, args, options) {
  const { bin } = JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8'));
  run(process.execPath, [join('node_modules', name, bin[program]), ...args], options);
}

/** What a command prints, or nothing if it fails. */
export function output(command, args) {
  const { status, stdout } = spawnSync(command, args, { encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

function filesIn(path) {
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];
}

/** Calls `work`, unless `folder` was last made from the same `inputs`. */
export async function whenChanged(inputs, folder, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const [stamp, digest] = [join(folder, '.inputs'), hash.digest('hex')];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  await work();
  mkdirSync(folder, { recursive: true });
  writeFileSync(stamp, digest);
}

export async function installPackages() {
  // Within `npm install`, as for a git dependency, npm has just done this.
  if (process.env.npm_lifecycle_event === 'prepare' && existsSync('node_modules/vite')) return;
  await whenChanged(['package-lock.json'], 'node_modules', () =>
    run('npm', ['ci', '--include=dev', '--ignore-scripts', '--dry-run=false']),
  );
}
