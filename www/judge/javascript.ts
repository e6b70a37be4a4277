// The worker for JavaScript. It lends a program the few parts of Node with which solutions read and print.

import type { Run } from '../generated/full.js';
import type { Job, Reply } from './sandbox.js';

type Listener = (text?: string) => unknown;

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;
/** A function that is made from text has two lines before that text. */
const LINES_BEFORE = 2;
const MOST_ERROR = 1 << 16;
/** Thrown to leave the program at once. */
const EXIT = Symbol('exit');
const reply = (message: Reply) => postMessage(message);

function shown(value: unknown): string {
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_, part) => (part instanceof Map || part instanceof Set ? [...part] : part));
  } catch {
    return String(value);
  }
}

function withLine(error: unknown): string {
  const line = /(?:<anonymous>|Function):(\d+):\d+/.exec(Object(error).stack ?? '')?.[1];
  return line ? `${shown(error)}\n    at line ${Number(line) - LINES_BEFORE}` : shown(error);
}

/** The globals of one run, and what delivers the input to those who listen for it. */
function surroundings({ input, most }: Job, run: Run) {
  const lines = input.split('\n').slice(0, -1);
  const listeners: Record<string, Listener[]> = { data: [], line: [], end: [], close: [] };
  const on = (name: string, listener: Listener) => listeners[name]?.push(listener) && stream;
  const itself = (): object => stream;
  const stream: object = { on, once: on, fd: 0, resume: itself, setEncoding: itself, close: itself };
  const reader = { ...stream, [Symbol.asyncIterator]: () => lines.values() };
  const write = (text: unknown) => {
    run.output += text;
    if (run.output.length > most) throw EXIT;
  };
  const note = (text: unknown) => {
    run.error = (run.error + text).slice(-MOST_ERROR);
  };
  const printer =
    (to: typeof write) =>
    (...values: unknown[]) =>
      to(`${values.map(shown).join(' ')}\n`);
  const exit = (status = 0) => {
    throw status ? new Error(`The program exited with status ${status}.`) : EXIT;
  };
  const modules: Record<string, object> = {
    fs: { readFileSync: () => input },
    readline: { createInterface: () => reader },
  };
  const require = (name: string) => {
    const module = modules[name.replace('node:', '')];
    if (!module) throw new Error(`Cannot find module '${name}'. This page has only fs and readline.`);
    return module;
  };
  const globals = {
    require,
    readline: () => lines.shift(),
    process: { stdin: stream, stdout: { write }, stderr: { write: note }, exit, argv: [], env: {} },
    console: { ...console, log: printer(write), info: printer(write), error: printer(note), warn: printer(note) },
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
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  // As globals, and not as parameters, they leave the program free to declare the same names.
  Object.assign(globalThis, globals, {
    onunhandledrejection: (event: PromiseRejectionEvent) => crash(event.reason) && event.preventDefault(),
    onerror: (...details: unknown[]) => Boolean(crash(details[4])),
  });
  try {
    const finished = AsyncFunction(data.code.replace(/^#!.*/, ''))().catch(crash);
    deliver();
    await finished;
  } catch (error) {
    crash(error);
  }
  // The program's promises settle in the first pause, and any that failed is told of in the second.
  await pause().then(pause);
  reply({ run });
});

reply({ ready: true });
