// The worker for JavaScript. It lends a program the few parts of Node with which solutions read and print.

import { format } from 'node-inspect-extracted';
import type { Run } from '../generated/full.js';
import type { Job, Reply } from './sandbox.js';

type Listener = (text?: string) => unknown;

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;
/** A function that is made from text has two lines before that text. */
const LINES_BEFORE = 2;
const MOST_ERROR = 1 << 16;
const MOST_SENT_AHEAD = 2000;
/** Thrown to leave the program at once. */
const EXIT = Symbol('exit');
const reply = (message: Reply) => postMessage(message);

const plainTimeout = setTimeout;

/** A module as a plain script, with its lines where they were. */
function asScript(code: string): string {
  const required = (_: string, names: string, source: string) =>
    `const ${names.replace('* as ', '').replaceAll(' as ', ': ')} = require(${source})`;
  return code
    .replace(/^#!.*/, '')
    .replace(/^import (.+?) from (['"].+?['"])/gm, required)
    .replace(/^export (default )?(?=\w)/gm, '')
    .replaceAll('import.meta.main', 'true');
}

function withLine(error: unknown): string {
  const line = /(?:<anonymous>|Function):(\d+):\d+/.exec(Object(error).stack ?? '')?.[1];
  const text = error instanceof Error ? `${error}` : format(error);
  return line ? `${text}\n    at line ${Number(line) - LINES_BEFORE}` : text;
}

/** The globals of one run, and what delivers the input to those who listen for it. */
function surroundings({ input, most }: Job, run: Run) {
  const lines = input.split('\n').slice(0, -1);
  const listeners: Record<string, Listener[]> = { data: [], line: [], end: [], close: [] };
  const on = (name: string, listener: Listener) => listeners[name]?.push(listener) && stream;
  const itself = (): object => stream;
  const stream: object = { on, once: on, fd: 0, resume: itself, setEncoding: itself, close: itself };
  const question = (prompt: string, answer: Listener) => {
    write(prompt);
    const line = lines.shift();
    Promise.resolve().then(() => answer?.(line));
    return Promise.resolve(line);
  };
  const reader = { ...stream, question, [Symbol.asyncIterator]: () => lines.values() };
  const write = (text: unknown) => {
    run.output += text;
    if (run.output.length > most) throw EXIT;
  };
  const note = (text: unknown) => {
    if (run.error.length < MOST_SENT_AHEAD) reply({ note: `${text}` });
    run.error = (run.error + text).slice(-MOST_ERROR);
  };
  const printer =
    (to: typeof write) =>
    (...values: unknown[]) =>
      to(`${format(...(values as [unknown]))}\n`);
  const exit = (status = 0) => {
    throw status ? new Error(`The program exited with status ${status}.`) : EXIT;
  };
  const modules: Record<string, object> = {
    fs: { readFileSync: () => input },
    readline: { createInterface: () => reader },
  };
  const require = (name: string) => {
    const module = modules[name.replace(/^node:|\/promises$/g, '')];
    if (!module) throw new Error(`Cannot find module '${name}'. This page has only fs and readline.`);
    return module;
  };
  const module = { exports: {} };
  const globals = {
    module,
    require: Object.assign(require, { main: module }),
    readline: () => lines.shift(),
    process: { stdin: stream, stdout: { write }, stderr: { write: note }, exit, argv: [], env: {} },
    console: {
      ...console,
      log: printer(write),
      info: printer(write),
      error: printer(note),
      warn: printer(note),
      table: printer(note),
    },
  };
  const deliver = () => {
    const events = [['data', input], ...lines.map((line) => ['line', line]), ['end'], ['close']];
    for (const [name = '', text] of events) for (const listener of listeners[name] ?? []) listener(text);
  };
  return { globals, deliver };
}

addEventListener('message', async ({ data }: MessageEvent<Job>) => {
  const run: Run = { ending: 'finished', output: '', error: '' };
  const { globals, deliver } = surroundings(data, run);
  const crash = (error: unknown) =>
    error === EXIT || Object.assign(run, { ending: 'crashed', error: run.error + withLine(error) });
  const pause = (milliseconds?: number) => new Promise((resolve) => plainTimeout(resolve, milliseconds));
  const timers: Promise<unknown>[] = [];
  // As globals, and not as parameters, they leave the program free to declare the same names.
  Object.assign(globalThis, globals, {
    setTimeout: (action: () => void, milliseconds?: number) => {
      timers.push(pause(milliseconds));
      return plainTimeout(action, milliseconds);
    },
    onunhandledrejection: (event: PromiseRejectionEvent) => crash(event.reason) && event.preventDefault(),
    onerror: (...details: unknown[]) => Boolean(crash(details[4])),
  });
  try {
    const finished = AsyncFunction(asScript(data.code))().catch(crash);
    deliver();
    await finished;
  } catch (error) {
    crash(error);
  }
  // The program's promises settle in the first pause, and any that failed is told of in the second.
  do
    await Promise.all(timers.splice(0))
      .then(() => pause())
      .then(() => pause());
  while (timers.length);
  reply({ run });
});

reply({ ready: true });
