// Writes the API and the element, in each of the forms that their users need.

import { resolve } from 'node:path';
import { bundle } from './settings.mjs';

/** Vite inlines every asset of a library, but for those that are marked. */
const HOLDING_WASM = {
  resolve: { alias: [{ find: /\.wasm\?url&no-inline$/, replacement: '.wasm?url' }] },
  define: { 'import.meta.env.HOLDS_WASM': 'true' },
};

const coders = resolve('www/api/text-coders.ts');
const FOR_JSDOM = { inject: { TextDecoder: [coders, 'TextDecoder'], TextEncoder: [coders, 'TextEncoder'] } };

const fileAddress = (file) => ({ runtime: `require('node:url').pathToFileURL(require.resolve('./${file}')).href` });

const FORMS = {
  /** For a script tag: it fetches its wasm, which is lighter and compiles as it arrives. */
  fetching: { ending: '.js', format: 'es' },
  /** For the package: bundlers disagree on how a script finds a file, so it needs none. */
  inline: { ending: '.inline.js', format: 'es', settings: HOLDING_WASM, transform: FOR_JSDOM },
  /** For `require`, as in Jest: it reads the wasm file that is already in the package. */
  required: {
    ending: '.cjs',
    format: 'cjs',
    settings: { experimental: { renderBuiltUrl: fileAddress } },
    transform: FOR_JSDOM,
    isWhole: true,
  },
  /** For a page with no server, which may not load modules. */
  classic: { ending: '.js', format: 'iife', settings: HOLDING_WASM, isWhole: true },
};

/** Each script is built alone, so that none pays for a chunk that it shares with another. */
async function writeScript(name, { ending, format, settings = {}, transform, isWhole = false }) {
  // The element's only console messages are advice from the bindings.
  const compress = { dropConsole: name !== 'pathplay' };
  // A classic script is read in its page's encoding, whatever that is.
  const codegen = { asciiOnly: format === 'iife' };
  const output = {
    // Hashes keep a cached script from meeting another release's wasm, and let the forms share their files.
    assetFileNames: 'assets/[name]-[hash][extname]',
    chunkFileNames: 'assets/[name]-[hash].js',
    codeSplitting: !isWhole,
    minify: { compress, mangle: true, codegen },
  };
  const lib = { entry: `www/${name}.ts`, name, formats: [format], fileName: () => name + ending };
  await bundle({
    ...settings,
    // Lit's build for Node also runs in browsers, and lets a server import the element.
    resolve: { ...settings.resolve, conditions: ['node'] },
    build: { lib, rolldownOptions: { output, transform } },
  });
}

export async function writeScripts() {
  for (const name of ['pathplay', 'element']) {
    for (const form of [FORMS.fetching, FORMS.inline, FORMS.required]) await writeScript(name, form);
  }
  await writeScript('standalone', FORMS.classic);
}
