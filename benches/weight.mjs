// What a browser fetches, gzipped.

import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { EMBEDS } from '../tools/builds.mjs';
import { row, table } from './timing.mjs';

/** For each way in, the gzipped bytes of each file that it fetches in English. */
export function weights() {
  const files = [
    'index.html',
    'element.js',
    'pathplay.js',
    ...readdirSync('dist/assets').map((name) => `assets/${name}`),
  ];
  const weigh = (pattern) =>
    files
      .filter((file) => pattern.test(file))
      .map((file) => [file, gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length]);
  return {
    ...Object.fromEntries(
      EMBEDS.map((name) => [
        `embed, ${name}`,
        weigh(new RegExp(`^element|/${name}_bg${/watch|edit/.test(name) ? '' : '|modes-en'}`)),
      ]),
    ),
    playground: weigh(/index|icon|playground_bg/),
    API: weigh(/pathplay/),
  };
}

export const total = (parts) => parts.reduce((sum, [, bytes]) => sum + bytes, 0);

/** A function belongs to the first part that its name matches. */
const PARTS = {
  'Analysis and generators': /pathplay.*(analysis|generate|hardest|survey|depth|graph|mean|lengths|design|studio)/,
  'SVG and checking': /pathplay.*(svg|export|check(?!_))/,
  'Readers and writers': /pathplay.*(notation|text|grid|labels|rungs|pairs)/,
  Links: /pathplay.*(link|code)/,
  'Play and search modes': /pathplay.*((?<!path)play(?!back)|search|trace)/,
  'Boards, solvers, editing and pictures': /pathplay.*(ice|legs|snakes)/,
  'Session, painter and exports': /pathplay|^stage_/,
  'Standard library, serde and bindings': /(?:)/,
};

/** The bodies of a module's functions by part, and its data. */
function parts(bytes) {
  let at = 8;
  const number = () => (bytes[at] < 128 ? bytes[at++] : bytes[at++] - 128 + 128 * number());
  const sized = (length = number()) => {
    at += length;
    return bytes.subarray(at - length, at);
  };
  const sections = (end) => {
    const found = new Map();
    while (at < end) found.set(bytes[at++], sized());
    return found;
  };
  const enter = (section) => {
    [bytes, at] = [section, 0];
    return section.length;
  };
  const module = new WebAssembly.Module(bytes);
  const all = sections(bytes.length);
  enter(all.get(10));
  const bodies = Array.from({ length: number() }, () => sized());
  enter(sections(enter(Buffer.from(WebAssembly.Module.customSections(module, 'name')[0]))).get(1));
  const found = new Map(Object.keys(PARTS).map((name) => [name, []]));
  for (let left = number(); left > 0; left--) {
    const [body, name] = [bodies[number() - WebAssembly.Module.imports(module).length], `${sized()}`];
    // The bindings step removes the functions that only describe types.
    if (body && !name.includes('describe'))
      found.get(Object.keys(PARTS).find((part) => PARTS[part].test(name))).push(body);
  }
  return found.set('Text and tables', [all.get(11)]);
}

export function weight() {
  table('Weight, gzipped', 'Way in', 'Wasm', 'The rest', 'In all');
  for (const [name, parts] of Object.entries(weights())) {
    const wasm = total(parts.filter(([file]) => file.endsWith('.wasm')));
    row(name, ...[wasm, total(parts) - wasm, total(parts)].map((bytes) => bytes.toLocaleString('en')));
  }
  table("The playground's wasm by part, each gzipped alone and before `wasm-opt`", 'Part', 'Bytes');
  for (const [name, bodies] of parts(readFileSync('target/wasm32-unknown-unknown/light/pathplay.wasm'))) {
    row(name, gzipSync(Buffer.concat(bodies), { level: 9 }).length.toLocaleString('en'));
  }
}
