// Builds the Rust core into www/generated, once for each of the builds in builds.mjs.

import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { EMBEDS, selection } from './builds.mjs';
import { attempt, installPackages, output, run, runPackage, stop, whenChanged } from './run.mjs';

const TARGET = 'wasm32-unknown-unknown';
const FOLDER = 'www/generated';

function installTarget() {
  const libraries = output('rustc', ['--print', 'target-libdir', '--target', TARGET]);
  if (!libraries) {
    stop('Pathplay is built with Rust, which was not found. Install it from https://rustup.rs, then try again.');
  }
  if (!existsSync(libraries) && !attempt('rustup', ['target', 'add', TARGET])) {
    stop(`Rust's ${TARGET} target is missing, and rustup could not add it. Install it the way you installed Rust.`);
  }
}

/** Builds a package of the workspace, and writes its wasm and bindings as `name` in `folder`. */
function compile(name, folder, selection, { crate = 'pathplay', profile, flags = [] }) {
  // Panic messages hold source paths, which should not name the builder's folders.
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry', 'src');
  const remap = `target.${TARGET}.rustflags=[${JSON.stringify(`--remap-path-prefix=${registry}=`)}]`;
  const options = ['--lib', '--crate-type=cdylib', '--profile', profile, '--target', TARGET, '--config', remap];
  run('cargo', ['rustc', '--locked', ...options, ...selection, '--', ...flags]);
  const built = join(process.env.CARGO_TARGET_DIR ?? 'target', TARGET, profile, `${crate}.wasm`);
  run('cargo', ['run', '--locked', '--quiet', '--package=bindings', '--', built, folder, name]);
}

export function buildFast(name, folder, selection, crate) {
  compile(name, folder, selection, { crate, profile: 'wasm' });
  const wasm = `${folder}/${name}_bg.wasm`;
  runPackage('binaryen', 'wasm-opt', [wasm, '-O3', '--strip-debug', '--strip-producers', '-o', wasm]);
}

/**
 * Builds for weight. All of `names` are fitted to the bindings of the last, which are returned.
 * Only the last words its errors.
 */
async function buildLight(names) {
  const { importsOf, numberNames, shrink } = await import('./shrink.mjs');
  // The linker's second round of optimising saves 1.5% if it leaves loop counters alone, and a smaller stack
  // gives constants shorter addresses.
  const flags = ['-Clinker-plugin-lto', '-Clink-arg=--mllvm=-disable-lsr', '-Clink-arg=-zstack-size=262144'];
  for (const name of names) compile(name, FOLDER, selection(name), { profile: 'light', flags });
  const bindingsOf = (name) => readFileSync(`${FOLDER}/${name}.js`, 'utf8');
  const shared = bindingsOf(names.at(-1));
  for (const name of names) {
    if (!importsOf(bindingsOf(name)).every(([source]) => shared.includes(source))) {
      stop(`The ${name} build imports what the ${names.at(-1)} build does not.`);
    }
    shrink(`${FOLDER}/${name}_bg.wasm`, shared, name !== names.at(-1));
    rmSync(`${FOLDER}/${name}.js`);
  }
  return numberNames(shared);
}

/** Wraps the embeds' bindings in a function, so that each build on a page can have its own copy. */
function writeEmbedBindings(script) {
  const body = `${script.replace(/^export (\{.*)?/gm, '')}\nreturn { default: __wbg_init, Stage };`;
  writeFileSync(`${FOLDER}/embed.js`, `export function bind() {\n${body}\n}\n`);
  writeFileSync(`${FOLDER}/embed.d.ts`, "export function bind(): typeof import('./whole.js');\n");
}

/** Copies out the types that Rust declares, so that the package's declarations need nothing else. */
function extractTypes() {
  const declarations = ['playground', 'pathplay']
    .map((name) => readFileSync(`${FOLDER}/${name}.d.ts`, 'utf8'))
    .join('');
  const types =
    /(^\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)?^export (type (?!\w*Init)[\s\S]*?;|interface (?!Init)[\s\S]*?^\})$/gm;
  writeFileSync(`${FOLDER}/types.ts`, `${[...new Set(declarations.match(types))].join('\n\n')}\n`);
}

await installPackages();
const inputs = [
  'src',
  '.cargo',
  'Cargo.toml',
  'Cargo.lock',
  ...['wasm', 'builds', 'shrink', 'order'].map((name) => `tools/${name}.mjs`),
];
await whenChanged(inputs, FOLDER, async () => {
  installTarget();
  writeEmbedBindings(await buildLight(EMBEDS));
  writeFileSync(`${FOLDER}/playground.js`, await buildLight(['playground']));
  buildFast('pathplay', FOLDER, selection('pathplay'));
  extractTypes();
});
