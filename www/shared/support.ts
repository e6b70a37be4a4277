// Tells whether the element can run here. The browsers that pass are those that tools/settings.mjs builds for.

/** False on a server, under jsdom, in an old browser, and where wasm is turned off or forbidden by the page. */
export function isSupported(): boolean {
  try {
    // The smallest module that names a vector type, which came with Safari 16.4.
    new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]));
    // These came with Firefox 121 and Chrome 111.
    return CSS.supports('selector(:has(*)) and (color:color-mix(in srgb,red,red))');
  } catch {
    return false;
  }
}
