// Drives the core's judge, for the API and for the judge's page.

import { Judge, type Judgement, type JudgeOptions, type Run, type Seeded, type Test } from '../generated/full.js';

/** Takes an input, and gives the output. Throwing is a crash. */
export type Program = (input: string) => unknown;

/** Runs one test within so many seconds. If it throws, the judging ends. */
export type Runner = (test: Test, seconds: number) => Promise<Run>;

export async function examine(run: Runner, options: Seeded & JudgeOptions): Promise<Judgement> {
  const judge = new Judge(options);
  try {
    for (let test = judge.test(); test; test = judge.test()) {
      const { output, ...rest } = await run(test, judge.seconds());
      // One character too many is enough to be refused.
      judge.tell({ ...rest, output: output.slice(0, Judge.mostOutput() + 1) });
    }
    return judge.judgement();
  } finally {
    judge.free();
  }
}

/** Gives a run that is `late` if another takes too long. */
export function within(seconds: number, running: Promise<Run>): Promise<Run> {
  let timer: ReturnType<typeof setTimeout>;
  const late = new Promise<Run>((resolve) => {
    timer = setTimeout(resolve, seconds * 1000, { ending: 'late', output: '', error: '' });
  });
  return Promise.race([running, late]).finally(() => clearTimeout(timer));
}

export function runnerOf(program: Program): Runner {
  const run = async (input: string): Promise<Run> => {
    try {
      return { ending: 'finished', output: String((await program(input)) ?? ''), error: '' };
    } catch (error) {
      return { ending: 'crashed', output: '', error: String(error) };
    }
  };
  return ({ input }, seconds) => within(seconds, run(input));
}
