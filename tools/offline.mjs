// Writes the service worker of play.html, with the list of that page's files.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { bundle } from './settings.mjs';

const PAGE = 'play.html';

/** `built` is all that Vite wrote for the pages. */
export async function writeOfflineWorker(built) {
  const files = new Set([built.find(({ facadeModuleId }) => facadeModuleId?.endsWith(PAGE)).fileName]);
  for (const name of files) {
    const { imports = [], dynamicImports = [], viteMetadata } = built.find(({ fileName }) => fileName === name) ?? {};
    const { importedCss = [], importedAssets = [] } = viteMetadata ?? {};
    for (const file of [...imports, ...dynamicImports, ...importedCss, ...importedAssets]) files.add(file);
  }
  // The page names its files by their hashes, so its own hash stands for them all.
  const version = createHash('sha256')
    .update(readFileSync(`dist/${PAGE}`))
    .digest('hex')
    .slice(0, 16);
  const lib = { entry: 'www/play/worker.ts', name: 'worker', formats: ['iife'], fileName: () => 'play-worker.js' };
  await bundle({ define: { RELEASE: JSON.stringify({ version, files: [PAGE, ...files] }) }, build: { lib } });
}
