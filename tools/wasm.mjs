// Builds the Rust core into www/generated, once for each way in: the API, the playground and an embed.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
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
export async function buildWasm(name, folder, selection, { crate = 'pathplay', light = false } = {}) {
  // Panic messages hold source paths, which should not name the builder's folders.
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry', 'src');
  const remap = `target.${TARGET}.rustflags=[${JSON.stringify(`--remap-path-prefix=${registry}=`)}]`;
  const profile = light ? 'light' : 'wasm';
  const options = ['--lib', '--crate-type=cdylib', '--profile', profile, '--target', TARGET, '--config', remap];
  run('cargo', ['rustc', '--locked', ...options, ...selection]);
  const built = join(process.env.CARGO_TARGET_DIR ?? 'target', TARGET, profile, `${crate}.wasm`);
  run('cargo', ['run', '--locked', '--quiet', '--package=bindings', '--', built, folder, name]);
  if (light) return (await import('./shrink.mjs')).shrink(`${folder}/${name}`);
  const wasm = `${folder}/${name}_bg.wasm`;
  runPackage('binaryen', 'wasm-opt', [wasm, '-O3', '--strip-debug', '--strip-producers', '-o', wasm]);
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
const inputs = ['src', '.cargo', 'Cargo.toml', 'Cargo.lock', 'tools/wasm.mjs', 'tools/shrink.mjs'];
await whenChanged(inputs, FOLDER, async () => {
  installTarget();
  const features = (names) => ['--no-default-features', '--features', names];
  await buildWasm('embed', FOLDER, features('light,stage'), { light: true });
  await buildWasm('playground', FOLDER, features('light,stage,playground'), { light: true });
  await buildWasm('pathplay', FOLDER, features('api'));
  extractTypes();
});
