// Races and tables.

import assert from 'node:assert/strict';

export const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];

/** Each contender's median milliseconds, taking turns. All must give the same answer. */
export function race(contenders, milliseconds = 1500) {
  const entries = Object.entries(contenders).filter(([, run]) => run);
  const answers = new Set();
  const laps = entries.map(() => []);
  const start = performance.now();
  for (let round = 0; round < 3 || (round < 15 && performance.now() - start < milliseconds); round++) {
    entries.forEach(([, run], position) => {
      const began = performance.now();
      let [calls, answer] = [0, null];
      for (let batch = 1; performance.now() - began < 10; batch *= 2) {
        for (let call = 0; call < batch; call++) answer = run();
        calls += batch;
      }
      laps[position].push((performance.now() - began) / calls);
      answers.add(JSON.stringify(answer ?? null));
    });
  }
  assert.equal(answers.size, 1, `the contenders disagree: ${[...answers].join(' and ').slice(0, 200)}`);
  return Object.fromEntries(entries.map(([name], position) => [name, median(laps[position])]));
}

export function duration(milliseconds) {
  const [scale, unit] = milliseconds < 1 ? [1000, 'µs'] : milliseconds < 1000 ? [1, 'ms'] : [0.001, 's'];
  return `${Number((milliseconds * scale).toPrecision(2))} ${unit}`;
}

/** How many times faster we are, in bold where that is below the floor. */
export function ratio(theirs, ours, floor) {
  if (theirs === undefined) return '';
  const text = `${(theirs / ours).toFixed(theirs / ours < 20 ? 1 : 0)}×`;
  return theirs / ours < floor ? `**${text}** (${floor}×)` : text;
}

export function row(...cells) {
  console.log(`| ${cells.join(' | ')} |`);
}

export function table(title, ...columns) {
  console.log(`\n### ${title}\n`);
  row(...columns);
  console.log(`|${'---|'.repeat(columns.length)}`);
}
