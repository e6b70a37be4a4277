// The package's entries take these from here, because jsdom hides Node's and has none of its own.

const home = 'TextEncoder' in globalThis ? globalThis : process.getBuiltinModule('node:util');

export const { TextDecoder, TextEncoder } = home;
