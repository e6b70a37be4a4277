// Writes dist/: the pages, the API, the element and their types.

import './generate.mjs';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { writeDeclarations } from './declarations.mjs';
import { writeDescriptions } from './descriptions.mjs';
import { writeOfflineWorker } from './offline.mjs';
import { writePages } from './pages.mjs';
import { previews, SITE, writePicture } from './previews.mjs';
import { writePython } from './python.mjs';
import { filesIn, whenChanged } from './run.mjs';
import { writeScripts } from './scripts.mjs';
import { bundle } from './settings.mjs';

/** Every HTML file at the top level is a page. */
const applications = readdirSync('.').filter((name) => name.endsWith('.html'));

function writeApplications() {
  // The code editor is the largest script, and only the judge's page loads it.
  const build = {
    chunkSizeWarningLimit: 700,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: applications },
  };
  return bundle({ plugins: [previews], worker: { format: 'es' }, build });
}

/** These keep their names. Stylesheets go through Vite, which lowers them for the oldest browsers. */
function writePublicFiles() {
  const isStylesheet = (file) => file.endsWith('.css');
  cpSync('www/public', 'dist', { recursive: true, filter: (file) => !isStylesheet(file) });
  const input = filesIn('www/public').filter(isStylesheet);
  return bundle({ build: { rolldownOptions: { input, output: { assetFileNames: '[name][extname]' } } } });
}

const inputs = ['www', 'docs', 'tools', ...applications, 'package-lock.json', 'tsconfig.json'];
await whenChanged({ inputs, settings: SITE, stamp: 'dist/.inputs' }, async () => {
  rmSync('dist', { recursive: true, force: true });
  await writeOfflineWorker((await writeApplications()).output);
  await writeScripts();
  await writePublicFiles();
  writePicture();
  writePython();
  await writePages();
  await writeDeclarations(['pathplay', 'element']);
  writeDescriptions();
});
