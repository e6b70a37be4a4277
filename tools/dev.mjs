// Serves the playground from its source, and shows each saved change. PORT chooses the port.

import { resolve } from 'node:path';
import { installPackages } from './run.mjs';
import { generate, RUST_INPUTS } from './wasm.mjs';

/** A mistake in the Rust does not stop the server: cargo has printed it, and the next save tries again. */
const compile = () => generate({ names: ['full'], quick: true }).catch((error) => console.error(error.message));

await installPackages();
await compile();

const { createServer } = await import('vite');
const server = await createServer({
  configFile: false,
  appType: 'mpa',
  publicDir: 'www/public',
  clearScreen: false,
  worker: { format: 'es' },
  optimizeDeps: { entries: ['*.html'] },
  server: { port: Number(process.env.PORT ?? 5173), watch: { ignored: ['**/target/**', '**/dist/**'] } },
});

// Vite reloads the page by itself when www/generated changes.
let compiling = Promise.resolve();
server.watcher.on('all', (_event, file) => {
  if (RUST_INPUTS.some((input) => file.startsWith(resolve(input)))) compiling = compiling.then(compile);
});

await server.listen();
console.log(`\nPathplay is running at ${server.resolvedUrls.local[0]}`);
