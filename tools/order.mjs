// Puts functions that look alike next to each other, where gzip finds what they share. It saves nearly 1%.

import binaryen from 'binaryen';

/** Every run of six words in a function's text. */
function runsOf({ body }) {
  const words = binaryen.emitText(body).split(/[\s()]+/);
  return new Set(words.map((_, start) => words.slice(start, start + 6).join()));
}

export function orderFunctions(module, functions) {
  let left = functions.filter(({ base }) => !base).map((found) => ({ ...found, runs: runsOf(found), likeness: 0 }));
  const holders = new Map();
  for (const found of left) for (const run of found.runs) holders.set(run, [...(holders.get(run) ?? []), found]);
  while (left.length) {
    const next = left.reduce((best, found) => (found.likeness > best.likeness ? found : best));
    left = left.filter((found) => found !== next);
    module.removeFunction(next.name);
    module.addFunction(next.name, next.params, next.results, next.vars, next.body);
    // Likeness to the latest functions counts most, and so do runs that few others have.
    for (const found of left) found.likeness *= 0.96;
    for (const sharing of [...next.runs].map((run) => holders.get(run))) {
      for (const found of sharing) found.likeness += 1 / sharing.length / (found.runs.size + 20);
    }
  }
}
