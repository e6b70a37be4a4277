// Long work, a slice at a time, so that the page stays alive.

/** Calls `step` until it gives a result, letting the page breathe between slices. `wanted` can call it off. */
export async function sliced<T>(step: () => T | undefined, wanted: () => boolean): Promise<T | undefined> {
  while (wanted()) {
    const deadline = performance.now() + 8;
    do {
      const result = step();
      if (result) return result;
    } while (performance.now() < deadline);
    await new Promise((resolve) => {
      // A timer would idle for 4 ms a slice, and for a second in a hidden tab.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  }
  return undefined;
}
