// Writes the package's types: one file for each entry, holding only what that entry exports.

import { cpSync, rmSync } from 'node:fs';
import { runPackage, stop } from './run.mjs';

/** Where tools/declarations.json puts a declaration for each source file. */
const FOLDER = 'node_modules/.cache/declarations';

export async function writeDeclarations(entries) {
  const [{ build }, { dts }] = await Promise.all([import('rolldown'), import('rolldown-plugin-dts')]);
  rmSync(FOLDER, { recursive: true, force: true });
  runPackage('typescript', 'tsc', ['--project', 'tools/declarations.json']);
  cpSync('www/generated', `${FOLDER}/generated`, { recursive: true, filter: (path) => !/\.(js|wasm)$/.test(path) });
  for (const name of entries) {
    const { output } = await build({
      input: { [name]: `${FOLDER}/${name}.d.ts` },
      external: /^lit/,
      treeshake: { moduleSideEffects: false },
      plugins: [dts({ dtsOnly: true, generator: 'oxc', tsconfig: false })],
      output: { dir: 'dist' },
    });
    const imports = output.flatMap((file) => file.imports ?? []);
    if (imports.length > 0) stop(`dist/${name}.d.ts needs ${imports.join(', ')}, which users do not install.`);
  }
}
