// Makes a wasm file as light as it can be for a browser to fetch.

import { readFileSync, writeFileSync } from 'node:fs';
import binaryen from 'binaryen';

/** The standard library's ways into a panic, and the formatting that only a panic's message uses. */
const PANIC = /^<?(core|alloc|std)::.*(panic|_fail|capacity_overflow|handle_(alloc_)?error)|core::fmt::Debug>::fmt/;
/** wasm-bindgen leaves these in the table, for closures and futures. The core has neither. */
const UNUSED = /^(wasm_bindgen::convert::closures|js_sys::futures)/;

/** A function's path, without the hashes of its crates. */
function pathOf(found) {
  const { name } = binaryen.getFunctionInfo(found);
  return name.replace(/\\(\w\w)/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))).replace(/\[\w+\]/g, '');
}

function functionsOf(module) {
  return Array.from({ length: module.getNumFunctions() }, (_, index) => module.getFunctionByIndex(index));
}

/** Sends every panic to the export `fail`. Each check stays; only its message goes. */
function silencePanics(module) {
  const fail = binaryen.getExportInfo(module.getExport('fail')).value;
  for (const found of functionsOf(module)) {
    const path = pathOf(found);
    // A generic function may be named after any of ours.
    if ((PANIC.test(path) && !path.includes('pathplay')) || UNUSED.test(path)) {
      binaryen.Function.setBody(
        found,
        module.block(null, [module.call(fail, [], binaryen.none), module.unreachable()]),
      );
    }
  }
  module.removeExport('fail');
}

/** Blanks the source places that panics would have named: each a path's address and length, a line and a column. */
function blankPlaces(bytes) {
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
  for (const range of ranges) constants.fill(0, ...range);
}

/** Gives the imports short names, in the wasm and in its bindings, since their hashes do not compress. */
function shortenImports(module, script) {
  const imports = functionsOf(module)
    .map(binaryen.getFunctionInfo)
    .filter(({ base }) => base);
  return imports.reduce((script, { name, module: from, base, params, results }, index) => {
    module.removeFunction(name);
    module.addFunctionImport(name, from, `$${index}`, params, results);
    return script.replace(new RegExp(`\\b${base}:`), () => `$${index}:`);
  }, script);
}

/** Rewrites the wasm and the bindings that wasm-bindgen wrote under `path`. */
export function shrink(path) {
  const bytes = readFileSync(`${path}_bg.wasm`);
  blankPlaces(bytes);
  const module = binaryen.readBinary(bytes);
  silencePanics(module);
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // The lowest addresses are the far end of the stack.
  binaryen.setLowMemoryUnused(true);
  binaryen.setZeroFilledMemory(true);
  module.optimize();
  module.runPasses(['gufa-optimizing']);
  module.optimize();
  module.runPasses(['strip-producers', 'strip-target-features']);
  writeFileSync(`${path}.js`, shortenImports(module, readFileSync(`${path}.js`, 'utf8')));
  writeFileSync(`${path}_bg.wasm`, module.emitBinary());
}
