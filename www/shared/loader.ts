// Loads a build of the Rust core, once, wherever the module runs.

type Wasm = Response | BufferSource;
type Bindings = (options: { module_or_path: Wasm }) => Promise<unknown>;

// jsdom has no `fetch`, so it is not named until it is needed.
const fetchWasm = (address: string): Promise<Wasm> => fetch(address);

/** The bytes in a `data:` address. They are not fetched, because a strict policy would refuse that. */
async function decode(address: string): Promise<Wasm> {
  return Uint8Array.from(atob(address.slice(address.indexOf(',') + 1)), (character) => character.charCodeAt(0));
}

/** A function that resolves when the bindings can be called. After a failure, it tries again. */
export function loader(bindings: Bindings, address: string, read = fetchWasm): () => Promise<unknown> {
  let loading: Promise<unknown> | undefined;
  return () => {
    // tools/scripts.mjs says which scripts hold their wasm.
    loading ??= (import.meta.env.HOLDS_WASM ? decode : read)(address)
      .then((wasm) => bindings({ module_or_path: wasm }))
      .catch((error) => {
        loading = undefined;
        throw error;
      });
    return loading;
  };
}
