// Runs commands from the project's root, and installs what they need.

import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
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

/** Runs a command while other work goes on. The promise is rejected if the command fails. */
export function start(command, args) {
  return new Promise((resolve, reject) => {
    spawn(command, args, { stdio: ['ignore', 2, 2] })
      .on('error', reject)
      .on('close', (status) => (status === 0 ? resolve() : reject(new Error(`Failed: ${command} ${args.join(' ')}`))));
  });
}

/** The script behind a program of an installed npm package. */
export function packageProgram(name, program) {
  const { bin } = JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8'));
  return join('node_modules', name, bin[program]);
}

export function runPackage(name, program, args, options) {
  run(process.execPath, [packageProgram(name, program), ...args], options);
}

/** What a command prints, or nothing if it fails. */
export function output(command, args) {
  const { status, stdout } = spawnSync(command, args, { encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/** Where cargo writes, which the environment or a configuration file may have changed. */
export function targetFolder() {
  const metadata = output('cargo', ['metadata', '--format-version=1', '--no-deps']) ?? stop('Failed: cargo metadata');
  return JSON.parse(metadata).target_directory;
}

export function filesIn(path) {
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];
}

/** Calls `work`, unless the file `stamp` says that it was last done with the same `inputs` and `settings`. */
export async function whenChanged({ inputs, settings = '', stamp }, work) {
  const hash = createHash('sha256').update(settings);
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  // Work that fails halfway must not pass for the earlier result.
  rmSync(stamp, { force: true });
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}

export async function installPackages() {
  // Within `npm install`, as for a git dependency, npm has just done this.
  if (process.env.npm_lifecycle_event === 'prepare' && existsSync('node_modules/vite')) return;
  await whenChanged({ inputs: ['package-lock.json'], stamp: 'node_modules/.inputs' }, () =>
    run('npm', ['ci', '--include=dev', '--ignore-scripts', '--dry-run=false']),
  );
}
