// The builds of the core, and the cargo features of each.

/** An embed fetches the build of its mode, and the whole one only for another mode or to word an error. */
export const EMBEDS = ['watch', 'edit', 'play', 'search', 'whole'];

export const FEATURES = {
  pathplay: 'api',
  playground: 'light,stage,playground',
  ...Object.fromEntries(EMBEDS.map((name) => [name, `light,stage,${name}`])),
};

/** Cargo's arguments for one of them. */
export const selection = (name) => ['--no-default-features', '--features', FEATURES[name]];
