// Finds the browsers that tests and benchmarks drive, and installs them if there are none.

import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { attempt, stop } from './run.mjs';

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function fromDebian(name, program = name) {
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  const install = ['install', '--yes', '--quiet=2', '--no-install-recommends', name, 'fonts-dejavu-core'];
  const installed =
    process.getuid?.() === 0 && attempt('apt-get', ['update', '--quiet=2']) && attempt('apt-get', install, options);
  return installed ? onPath(program) : undefined;
}

/** For a program that Debian lacks. */
function fromCondaForge(name) {
  const folder = resolve('node_modules/.cache', name);
  const path = join(folder, 'bin', name);
  const create = ['create', '--yes', '--quiet', '--prefix', folder, '--override-channels', '--channel=conda-forge'];
  if (!existsSync(path)) attempt('micromamba', [...create, name]);
  return existsSync(path) ? path : undefined;
}

async function fromPlaywright() {
  const path = (await import('@playwright/test')).chromium.executablePath();
  const download = ['node_modules/@playwright/test/cli.js', 'install', '--no-shell', 'chromium'];
  return existsSync(path) || attempt(process.execPath, download, { timeout: 180_000 }) ? path : undefined;
}

export async function findChromium() {
  return (
    process.env.CHROMIUM ??
    onPath('chromium', 'chromium-browser', 'google-chrome') ??
    (await fromPlaywright()) ??
    fromDebian('chromium') ??
    stop('No Chromium was found, and none could be installed. Install one, and name it in CHROMIUM.')
  );
}

/** The variables that name Firefox and its driver, or nothing if either is missing and cannot be installed. */
export function findFirefox() {
  const FIREFOX = process.env.FIREFOX ?? onPath('firefox', 'firefox-esr') ?? fromDebian('firefox-esr');
  const GECKODRIVER = FIREFOX && (process.env.GECKODRIVER ?? onPath('geckodriver') ?? fromCondaForge('geckodriver'));
  return GECKODRIVER ? { FIREFOX, GECKODRIVER } : undefined;
}

/** Likewise for WebKit's driver, which finds its own browser but needs a screen. */
export function findWebKit() {
  const WEBKITDRIVER =
    process.env.WEBKITDRIVER ?? onPath('WebKitWebDriver') ?? fromDebian('webkit2gtk-driver', 'WebKitWebDriver');
  return WEBKITDRIVER && (onPath('Xvfb') ?? fromDebian('xvfb', 'Xvfb')) ? { WEBKITDRIVER } : undefined;
}
