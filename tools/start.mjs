// Builds the playground and serves it. PORT chooses the port.

import './build.mjs';

const { preview } = await import('vite');
// Any origin may load the element, as from a public host, so that snippets can be tried locally.
const options = { port: Number(process.env.PORT ?? 4173), cors: true };
const server = await preview({ configFile: false, appType: 'mpa', preview: options });
console.log(`\nPathplay is running at ${server.resolvedUrls.local[0]}`);
