// Loads a build of the Rust core, once, wherever the module runs.

interface Bindings {
  default(options: { module_or_path: Response | BufferSource }): Promise<unknown>;
}

async function read(url: URL): Promise<Response | BufferSource> {
  // Node cannot fetch a file, and bundlers would trip over an import of its file system.
  return url.protocol === 'file:' ? process.getBuiltinModule('node:fs').readFileSync(url) : fetch(url);
}

/** A function that resolves when the bindings can be called. After a failure, it tries again. */
export function loader(bindings: Bindings['default'], address: string): () => Promise<unknown> {
  let loading: Promise<unknown> | undefined;
  return () => {
    loading ??= read(new URL(address, import.meta.url))
      .then((wasm) => bindings({ module_or_path: wasm }))
      .catch((error) => {
        loading = undefined;
        throw error;
      });
    return loading;
  };
}
