// Writes dist/: the playground, the API, the element and their types.

import './wasm.mjs';
import { cpSync } from 'node:fs';
import { writePages } from './pages.mjs';
import { runPackage, whenChanged } from './run.mjs';

const { build } = await import('vite');

const shared = { configFile: false, base: './', publicDir: false, logLevel: 'warn' };

/** Each entry is built alone, so that none pays for a chunk that it shares with another. */
async function buildLibrary(name) {
  const output = { assetFileNames: 'assets/[name][extname]', chunkFileNames: 'assets/[name].js', minify: true };
  const lib = { entry: `www/${name}.ts`, formats: ['es'], fileName: name };
  const options = { lib, emptyOutDir: false, rolldownOptions: { output } };
  await build({ ...shared, build: options });
  // Some development servers, such as Vite 5's, move a package's script away from its wasm, so theirs holds it.
  const inline = { name: 'inline', enforce: 'pre', transform: (code) => code.replace('?url&no-inline', '?url') };
  await build({ ...shared, plugins: [inline], build: { ...options, outDir: 'dist/development' } });
}

await whenChanged(['www', 'docs', 'tools', 'index.html', 'package-lock.json', 'tsconfig.json'], 'dist', async () => {
  const assetFileNames = ({ names }) => `assets/[name]${names[0].endsWith('.wasm') ? '' : '-[hash]'}[extname]`;
  const rolldownOptions = { input: 'index.html', output: { assetFileNames } };
  const worker = { format: 'es', rolldownOptions: { output: { assetFileNames } } };
  await build({ ...shared, worker, build: { modulePreload: { polyfill: false }, rolldownOptions } });
  await buildLibrary('pathplay');
  await buildLibrary('element');
  cpSync('www/public', 'dist', { recursive: true });
  await writePages();
  runPackage('typescript', 'tsc', ['--project', 'tools/declarations.json']);
});
