// Writes www/generated: the two builds of the core, with their bindings. `--quick` leaves them unoptimised.

import { installPackages, stop } from './run.mjs';
import { generate } from './wasm.mjs';

await installPackages();
await generate({ quick: process.argv.includes('--quick') }).catch((error) => stop(error.message));
