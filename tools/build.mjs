// Writes dist/: the playground, the API, the element and their types.

import './generate.mjs';
import { cpSync } from 'node:fs';
import { writeDeclarations } from './declarations.mjs';
import { writePages } from './pages.mjs';
import { whenChanged } from './run.mjs';

const { build } = await import('vite');

const shared = { configFile: false, base: './', publicDir: false, logLevel: 'warn' };

/** Each entry is built alone, so that none pays for a chunk that it shares with another. */
async function buildLibrary(name) {
  // The element's only console messages are advice from the bindings.
  const minify = { compress: { dropConsole: name === 'element' }, mangle: true, codegen: true };
  // Hashes keep a cached script from meeting another release's wasm.
  const output = { assetFileNames: 'assets/[name]-[hash][extname]', chunkFileNames: 'assets/[name]-[hash].js', minify };
  const lib = { entry: `www/${name}.ts`, formats: ['es'], fileName: name };
  // Lit's build for Node also runs in browsers, and lets a server import the element.
  const resolve = { conditions: ['node'] };
  const options = { lib, emptyOutDir: false, rolldownOptions: { output } };
  await build({ ...shared, resolve, build: options });
  // Some development servers, such as Vite 5's, move a package's script away from its wasm, so theirs holds it.
  const transform = (code) => code.replaceAll('?url&no-inline', '?url');
  const inline = { name: 'inline', enforce: 'pre', transform };
  await build({ ...shared, resolve, plugins: [inline], build: { ...options, outDir: 'dist/development' } });
}

const inputs = ['www', 'docs', 'tools', 'index.html', 'package-lock.json', 'tsconfig.json'];
await whenChanged({ inputs, stamp: 'dist/.inputs' }, async () => {
  await build({ ...shared, worker: { format: 'es' }, build: { modulePreload: { polyfill: false } } });
  await buildLibrary('pathplay');
  await buildLibrary('element');
  cpSync('www/public', 'dist', { recursive: true });
  await writePages();
  await writeDeclarations(['pathplay', 'element']);
});
