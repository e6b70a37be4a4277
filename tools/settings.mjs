// What every Vite build shares.

/** The oldest browsers that work. docs/frameworks.md states them, and www/shared/support.ts turns older ones away. */
const BROWSERS = ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'];

/** Runs Vite with `settings`, adding to what is already in dist/. */
export async function bundle(settings) {
  const { build, mergeConfig } = await import('vite');
  const shared = { configFile: false, base: './', publicDir: false, logLevel: 'warn' };
  return build(mergeConfig({ ...shared, build: { target: BROWSERS, emptyOutDir: false } }, settings));
}
