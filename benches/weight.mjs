// What a browser fetches, gzipped.

import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { row, table } from './timing.mjs';

/** What the tests let a lesson fetch. The goal is 160,000 bytes: see docs/performance.md. */
export const LESSON_CEILING = 192_000;

/** A language's words are a chunk of their own, which a reader of English never fetches. */
const TRANSLATION = /(^|-)(fr|bn|ja|ko)-[\w-]{8}\.js$/;

/** The files of dist/ that `entry` names, those that they name in turn, and `entry` itself. */
function filesFrom(entry) {
  const assets = readdirSync('dist/assets').filter((name) => !TRANSLATION.test(name));
  const files = new Set([`dist/${entry}`]);
  for (const file of files) {
    const text = readFileSync(file, 'latin1');
    for (const name of assets.filter((name) => text.includes(name))) files.add(`dist/assets/${name}`);
  }
  return [...files];
}

/** The name and gzipped bytes of each file that an entry can fetch in English, whatever its user does. */
export function weigh(...entries) {
  return entries.flatMap(filesFrom).map((file) => [basename(file), gzipSync(readFileSync(file), { level: 9 }).length]);
}

export const total = (parts) => parts.reduce((sum, [, bytes]) => sum + bytes, 0);

export function weight() {
  table('Weight, gzipped', 'Way in', 'Wasm', 'The rest', 'In all');
  for (const [name, parts] of [
    ['A lesson with every puzzle and mode', weigh('element.js', 'element.css')],
    ['The playground', weigh('index.html')],
    ['The page for playing', weigh('play.html')],
    ['The API', weigh('pathplay.js')],
  ]) {
    const wasm = total(parts.filter(([file]) => file.endsWith('.wasm')));
    row(name, ...[wasm, total(parts) - wasm, total(parts)].map((bytes) => bytes.toLocaleString('en')));
  }
}
