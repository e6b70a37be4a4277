// Builds the Rust core twice into www/generated: whole, and without what an embed never calls.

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
export function buildWasm(name, folder, selection, crate = 'pathplay') {
  // Panic messages hold source paths, which should not name the builder's folders.
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry', 'src');
  const remap = `target.${TARGET}.rustflags=[${JSON.stringify(`--remap-path-prefix=${registry}=`)}]`;
  const options = ['--lib', '--crate-type=cdylib', '--profile=wasm', '--target', TARGET, '--config', remap];
  run('cargo', ['rustc', '--locked', ...options, ...selection]);
  const built = join(process.env.CARGO_TARGET_DIR ?? 'target', TARGET, 'wasm', `${crate}.wasm`);
  run('cargo', ['run', '--locked', '--quiet', '--package=bindings', '--', built, folder, name]);
  const wasm = `${folder}/${name}_bg.wasm`;
  runPackage('binaryen', 'wasm-opt', [wasm, '-Os', '--strip-debug', '--strip-producers', '-o', wasm]);
}

/** Copies out the types that Rust declares, so that the package's declarations need nothing else. */
function extractTypes() {
  const declarations = readFileSync(`${FOLDER}/pathplay.d.ts`, 'utf8');
  const types =
    /(^\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)?^export (type (?!\w*Init)[\s\S]*?;|interface (?!Init)[\s\S]*?^\})$/gm;
  writeFileSync(`${FOLDER}/types.ts`, `${declarations.match(types).join('\n\n')}\n`);
}

await installPackages();
await whenChanged(['src', '.cargo', 'Cargo.toml', 'Cargo.lock', 'tools/wasm.mjs'], FOLDER, () => {
  installTarget();
  // Embeds show small boards, so theirs trades about half its speed for a tenth of its weight.
  buildWasm('embed', FOLDER, ['--no-default-features', '--config', 'profile.wasm.package.pathplay.opt-level="z"']);
  buildWasm('pathplay', FOLDER, []);
  extractTypes();
});
