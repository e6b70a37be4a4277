// Finds the browsers that tests and benchmarks drive, and installs them if there are none.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt, stop } from './run.mjs';

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function fromDebian(name) {
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  const install = ['install', '--yes', '--quiet=2', '--no-install-recommends', name, 'fonts-dejavu-core'];
  const installed =
    process.getuid?.() === 0 && attempt('apt-get', ['update', '--quiet=2']) && attempt('apt-get', install, options);
  return installed ? onPath(name) : undefined;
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

/** Nothing if there is none and none can be installed. */
export function findFirefox() {
  return process.env.FIREFOX ?? onPath('firefox', 'firefox-esr') ?? fromDebian('firefox-esr');
}
