// The worker for Python. It keeps one interpreter, since starting one takes seconds.

import type { PyodideAPI } from 'pyodide';
import type { Ending } from '../generated/full.js';
import harness from './harness.py?raw';
import type { Job, Reply, Start } from './sandbox.js';

const reply = (message: Reply) => postMessage(message);

/** Pyodide tells nothing of its progress, so the bytes are counted on their way in. */
function countFetching(bytes: number): void {
  const plainFetch = fetch;
  let loaded = 0;
  const transform = (chunk: Uint8Array, stream: TransformStreamDefaultController) => {
    loaded += chunk.length;
    reply({ loaded: loaded / bytes });
    stream.enqueue(chunk);
  };
  globalThis.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(() => undefined);
    if (!response?.ok) reply({ ready: false });
    return new Response(response?.body?.pipeThrough(new TransformStream({ transform })), response);
  };
}

async function start({ folder, bytes }: Start): Promise<void> {
  countFetching(bytes);
  const script = (name: string) => import(/* @vite-ignore */ `${folder}${name}.js`);
  const [loader, runtime] = await Promise.all([script('pyodide'), script('pyodide.asm')]);
  const pyodide: PyodideAPI = await loader.loadPyodide({ indexURL: folder, createPyodideModule: runtime.default });
  const run = pyodide.runPython(harness);
  self.onmessage = ({ data: { code, input, most } }: MessageEvent<Job>) => {
    try {
      const [ending, output, error]: [Ending, string, string] = JSON.parse(
        run(code, input, most, (note: string) => reply({ note })),
      );
      reply({ run: { ending, output, error } });
    } catch (error) {
      // The interpreter itself has failed, as it does when a recursion outgrows the browser's stack.
      reply({ run: { ending: 'crashed', output: '', error: `${error}` }, isSpent: true });
    }
  };
}

self.onmessage = ({ data }: MessageEvent<Start>) =>
  start(data).then(
    () => reply({ ready: true }),
    () => reply({ ready: false }),
  );
