// Makes a wasm file as light as it can be for a browser to fetch.

import { readFileSync, writeFileSync } from 'node:fs';
import binaryen from 'binaryen';
import { orderFunctions } from './order.mjs';

/** The standard library's ways into a panic, and the formatting that only a panic's message uses. */
const PANIC = /^<?(core|alloc|std)::.*(panic|_fail|capacity_overflow|handle_(alloc_)?error)|core::fmt::Debug>::fmt/;
/** In a build that words no errors, only panics format anything. */
const FORMATTING = /core::fmt::Display>::fmt$/;
/** wasm-bindgen leaves these in the table, for closures and futures. The core has neither. */
const UNUSED = /^(wasm_bindgen::convert::closures|js_sys::futures)/;

/** What the libraries' panics would have said, as patterns. */
const MESSAGES = [
  'a formatting trait implementation returned an error when the underlying stream did not',
  'argument of integer logarithm must be positive',
  'attempt to calculate the remainder with a divisor of zero',
  'attempt to divide by zero',
  'Attempted to initialize thread-local while it is being dropped',
  'attempted to take ownership of Rust value while it was borrowed',
  'called `Option::unwrap_throw..` on a `None` value',
  'capacity overflow',
  'chunk size must be non-zero',
  'closure invoked recursively or after being dropped',
  'copy_from_slice: source slice length',
  'does not match destination slice length',
  'Hash table capacity overflow',
  'index out of bounds: the len is',
  'null pointer passed to rust',
  'out of range for slice of length',
  'recursive use of an object detected which would lead to unsafe aliasing in rust',
  'RefCell already (mutably )?borrowed',
  'slice index starts at',
  'Tried to shrink to a larger capacity',
];

/** A function's path, without the hashes of its crates. */
function pathOf(found) {
  const { name } = binaryen.getFunctionInfo(found);
  return name.replace(/\\(\w\w)/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))).replace(/\[\w+\]/g, '');
}

function functionsOf(module) {
  return Array.from({ length: module.getNumFunctions() }, (_, index) => module.getFunctionByIndex(index));
}

/** Sends every panic to the export `fail`. Each check stays; only its message goes. */
function silencePanics(module, wordless) {
  const fail = binaryen.getExportInfo(module.getExport('fail')).value;
  for (const found of functionsOf(module)) {
    const path = pathOf(found);
    // A generic function may be named after any of ours.
    if ((PANIC.test(path) && !path.includes('pathplay')) || UNUSED.test(path) || (wordless && FORMATTING.test(path))) {
      binaryen.Function.setBody(
        found,
        module.block(null, [module.call(fail, [], binaryen.none), module.unreachable()]),
      );
    }
  }
  module.removeExport('fail');
}

/** Blanks panics' messages, and their source places: each a path's address and length, a line and a column. */
function blankPanics(bytes) {
  const module = binaryen.readBinary(bytes);
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const start = bytes.indexOf(new Uint8Array(data));
  const constants = bytes.subarray(start, start + data.byteLength);
  const ranges = [];
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const path = constants.readUInt32LE(at) - offset;
    const end = path + constants.readUInt32LE(at + 4);
    if (path >= 0 && /^[^\0]+\.rs\0$/.test(constants.toString('latin1', path, end + 1)))
      ranges.push([at, at + 16], [path, end]);
  }
  for (const { index, 0: text } of constants.toString('latin1').matchAll(MESSAGES.join('|'))) {
    ranges.push([index, index + text.length]);
  }
  for (const range of ranges) constants.fill(0, ...range);
}

/** The source and the name of each import that a script of bindings provides. */
export const importsOf = (script) => [...script.matchAll(/^ {8}(__wb\w+): function[\s\S]*?^ {8}\}.*$/gm)];

const exportsOf = (script) => [...new Set(script.match(/(?<=\bwasm\.)(?!memory)\w+/g))];

/** The bindings with numbers for the names of imports and exports, which are long and would be fetched twice. */
export function numberNames(script) {
  const exported = exportsOf(script);
  return importsOf(script)
    .reduce((text, [, name], index) => text.replace(`${name}:`, `${index}:`), script)
    .replace(/\bwasm\.(?!memory)(\w+)/g, (_, name) => `wasm[${exported.indexOf(name)}]`)
    .replace(/"\.\/\w+_bg\.js":/, 'core:');
}

function matchNames(module, script) {
  const imported = importsOf(script).map(([, name]) => name);
  for (const { name, base, params, results } of functionsOf(module).map(binaryen.getFunctionInfo)) {
    if (!base) continue;
    module.removeFunction(name);
    module.addFunctionImport(name, 'core', `${imported.indexOf(base)}`, params, results);
  }
  for (const [index, name] of exportsOf(script).entries()) {
    const found = module.getExport(name);
    if (!found) continue;
    const { kind, value } = binaryen.getExportInfo(found);
    module.removeExport(name);
    module[kind === binaryen.ExternalTable ? 'addTableExport' : 'addFunctionExport'](value, `${index}`);
  }
}

/** Rewrites a wasm file that wasm-bindgen wrote, for use with `numberNames(script)`. */
export function shrink(path, script, wordless) {
  const bytes = readFileSync(path);
  blankPanics(bytes);
  const module = binaryen.readBinary(bytes);
  silencePanics(module, wordless);
  module.runPasses(['remove-unused-module-elements']);
  if (wordless && functionsOf(module).some((found) => pathOf(found) === 'core::fmt::write')) {
    throw new Error(`${path} uses format! or write!, which would trap. Use joined and digits.`);
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // The lowest addresses are the far end of the stack.
  binaryen.setLowMemoryUnused(true);
  binaryen.setZeroFilledMemory(true);
  // Repeats that these would share cost less, once gzipped, than the sharing.
  for (const pass of ['local-cse', 'merge-similar-functions']) binaryen.addPassToSkip(pass);
  binaryen.setAlwaysInlineMaxSize(6);
  module.optimize();
  module.runPasses(['gufa-optimizing']);
  module.optimize();
  module.runPasses(['strip-producers', 'strip-target-features']);
  matchNames(module, script);
  orderFunctions(module, functionsOf(module).map(binaryen.getFunctionInfo));
  writeFileSync(path, module.emitBinary());
}
