// Compiles the Rust core to wasm, in three stock steps: cargo, wasm-bindgen and wasm-opt.

import { copyFileSync, existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { attempt, output, packageProgram, start, stop, targetFolder, whenChanged } from './run.mjs';

export const TARGET = 'wasm32-unknown-unknown';
export const RUST_INPUTS = ['src', '.cargo', 'Cargo.toml', 'Cargo.lock'];
const GENERATED = 'www/generated';

/** For each build: its profile in Cargo.toml, cargo's other arguments, and wasm-opt's level. */
export const BUILDS = {
  full: { profile: 'full', selection: [], level: '-O3' },
  embed: { profile: 'embed', selection: ['--no-default-features'], level: '-Oz' },
};

function installTarget() {
  const libraries = output('rustc', ['--print', 'target-libdir', '--target', TARGET]);
  if (!libraries) {
    stop('Pathplay is built with Rust, which was not found. Install it from https://rustup.rs, then try again.');
  }
  if (!existsSync(libraries) && !attempt('rustup', ['target', 'add', TARGET])) {
    stop(`Rust's ${TARGET} target is missing, and rustup could not add it. Install it the way you installed Rust.`);
  }
}

/** Runs cargo, and gives the path of the wasm that it made. */
async function compile(name, { profile, selection, crate = 'pathplay' }) {
  // Cargo keeps a folder for each profile's name, and compiles every macro again in each.
  // Under one name, the builds share whatever they have in common.
  const shared = ['--profile=wasm', `--config=profile.wasm.inherits="${profile}"`];
  // Panic messages hold source paths, which should not name the builder's folders.
  const registry = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry', 'src');
  const remap = `--config=target.${TARGET}.rustflags=[${JSON.stringify(`--remap-path-prefix=${registry}=`)}]`;
  const library = ['--lib', '--crate-type=cdylib', `--target=${TARGET}`];
  await start('cargo', ['rustc', '--locked', ...library, ...shared, remap, ...selection]);
  // The next build writes over cargo's file.
  const folder = join(targetFolder(), TARGET);
  copyFileSync(join(folder, 'wasm', `${crate}.wasm`), join(folder, `${name}.wasm`));
  return join(folder, `${name}.wasm`);
}

let bindingsProgram;
let cargoIsFree = Promise.resolve();

/** Writes `name.js`, `name.d.ts` and `name_bg.wasm` into `folder`. Without a `level`, wasm-opt is left out. */
export async function buildWasm(name, build, folder) {
  installTarget();
  bindingsProgram ??= start('cargo', ['build', '--locked', '--quiet', '--package=bindings']);
  // Builds take turns at cargo, so one is compiled while the one before it is optimised.
  const compiled = cargoIsFree.then(() => compile(name, build));
  cargoIsFree = compiled.catch(() => {});
  const [input] = await Promise.all([compiled, bindingsProgram]);
  await start(join(targetFolder(), 'debug', 'bindings'), [input, folder, name]);
  if (!build.level) return;
  const wasm = join(folder, `${name}_bg.wasm`);
  const options = [build.level, '--strip-debug', '--strip-producers'];
  await start(process.execPath, [packageProgram('binaryen', 'wasm-opt'), wasm, ...options, '-o', wasm]);
}

/** Brings www/generated up to date. A `quick` build is ready in seconds, but is too large and too slow to ship. */
export async function generate({ names = Object.keys(BUILDS), quick = false } = {}) {
  const inputs = [...RUST_INPUTS, 'tools/wasm.mjs', 'tools/bindings'];
  await Promise.all(
    names.map((name) => {
      const build = quick ? { ...BUILDS[name], profile: 'quick', level: undefined } : BUILDS[name];
      const stamp = join(GENERATED, `.${name}-inputs`);
      return whenChanged({ inputs, settings: build.profile, stamp }, () => buildWasm(name, build, GENERATED));
    }),
  );
}
