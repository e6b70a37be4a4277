// Prints the tables of the performance page. Arguments choose among them: `npm run bench -- ice weight`.

import '../tools/build.mjs';
import { cpus } from 'node:os';
import { SEED } from './boards.mjs';

const PARTS = {
  ice: 'solvers',
  snakes: 'solvers',
  legs: 'solvers',
  features: 'features',
  doors: 'doors',
  blocking: 'blocking',
  judge: 'judge',
  browser: 'browser',
  weight: 'weight',
};

console.log(`${cpus()[0].model.trim()}, ${cpus().length} cores, Node ${process.version}, SEED=${SEED}`);
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  await (await import(`./${PARTS[part]}.mjs`))[part]();
}
