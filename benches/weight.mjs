// What a browser fetches, gzipped.

import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { row, table } from './timing.mjs';

/** For each way in, the gzipped bytes of each file that it fetches in English. */
export function weights() {
  const files = ['index.html', 'element.js', 'pathplay.js', ...readdirSync('dist/assets').map((name) => `assets/${name}`)];
  const weigh = (pattern) =>
    files.filter((file) => pattern.test(file)).map((file) => [file, gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length]);
  return {
    embed: weigh(/^element|embed_bg/),
    playground: weigh(/index|icon|pathplay_bg/),
    API: weigh(/pathplay/),
  };
}

export const total = (parts) => parts.reduce((sum, [, bytes]) => sum + bytes, 0);

export function weight() {
  table('Weight, gzipped', 'Way in', 'Wasm', 'The rest', 'In all');
  for (const [name, parts] of Object.entries(weights())) {
    const wasm = total(parts.filter(([file]) => file.endsWith('.wasm')));
    row(name, ...[wasm, total(parts) - wasm, total(parts)].map((bytes) => bytes.toLocaleString('en')));
  }
}
