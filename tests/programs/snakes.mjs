// Solutions of the snakes and ladders exercise as learners write them. Each flaw is a switch of the one right program.

function solution(flaws) {
  const {
    start = 1,
    last = 100,
    rolls = [1, 2, 3, 4, 5, 6],
    kept = (ladders, snakes) => [...ladders, ...snakes],
  } = flaws;
  const { ends = (_square, end) => [end], shown = (throws) => throws } = flaws;
  return (input) => {
    const [[ladders], ...pairs] = input
      .trim()
      .split('\n')
      .map((line) => line.split(' ').map(Number));
    const jumps = new Map(kept(pairs.slice(0, ladders), pairs.slice(ladders)));
    const throws = new Map([[start, 0]]);
    for (const [square, count] of throws) {
      if (square === last) return shown(count);
      for (const landing of rolls.map((roll) => square + roll).filter((landing) => landing <= last)) {
        for (const end of ends(landing, jumps.get(landing) ?? landing))
          if (!throws.has(end)) throws.set(end, count + 1);
      }
    }
    return -1;
  };
}

export const right = solution({});

/** Each with its flaw, and what the judge should call that, if anything. */
export const wrong = Object.entries({
  'starts on 0': [{ start: 0 }, /on 0/],
  'ends on 99': [{ last: 99 }, /square 99/],
  'throws up to 5': [{ rolls: [1, 2, 3, 4, 5] }, /never throws a 6/],
  'ignores snakes': [{ kept: (ladders) => ladders }, /ignores the snakes/],
  'avoids snakes': [{ ends: (square, end) => (end < square ? [] : [end]) }, /never goes down a snake/],
  'may pass a jump by': [{ ends: (square, end) => [square, end] }, /stay where/],
  'counts squares': [{ shown: (throws) => throws + 1 }, /one throw too high/],
  'misses a ladder to 100': [{ ends: (square, end) => (end === 100 && square < 100 ? [] : [end]) }],
  'drops the last snake': [{ kept: (ladders, snakes) => [...ladders, ...snakes.slice(0, -1)] }],
  'holds 10 ladders': [{ kept: (ladders, snakes) => [...ladders.slice(0, 10), ...snakes] }],
  'holds 14 snakes': [{ kept: (ladders, snakes) => [...ladders, ...snakes.slice(0, 14)] }],
  'holds 15 jumps': [{ kept: (ladders, snakes) => [...ladders, ...snakes].slice(0, 15) }],
  'allows 17 throws': [{ shown: (throws) => Math.min(throws, 17) }],
}).map(([name, [flaws, mistake]]) => ({ name, program: solution(flaws), mistake }));

/** Fills in a table of throws by going over the squares a fixed number of times. */
const sweeping = (sweeps) => (input) => {
  const jumps = new Map(
    input
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(' ').map(Number)),
  );
  const throws = Array(107).fill(999).with(1, 0);
  for (let turn = 0; turn < 100 * sweeps; turn++) {
    for (const landing of [1, 2, 3, 4, 5, 6].map((roll) => (turn % 100) + roll)) {
      const end = jumps.get(landing) ?? landing;
      throws[end] = Math.min(throws[end], throws[turn % 100] + 1);
    }
  }
  return throws[100];
};

wrong.push(...[2, 3].map((sweeps) => ({ name: `sweeps ${sweeps} times`, program: sweeping(sweeps) })));
