// A static host on a free local port.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
};

/** Serves `folder` under `/pathplay/`, and whatever `add` is given. */
export async function serve(folder) {
  const pages = new Map();
  let isCutOff = false;
  const server = createServer(async (request, response) => {
    if (isCutOff) return response.destroy();
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const file = path.startsWith('/pathplay/') && (await readFile(join(folder, path.slice(10))).catch(() => {}));
    const { body = file, headers } = pages.get(path) ?? {};
    const type = TYPES[extname(path)] ?? 'text/plain';
    const encoding = type === 'text/html' ? '; charset=utf-8' : '';
    response.writeHead(body ? 200 : 404, {
      'content-type': type + encoding,
      'access-control-allow-origin': '*',
      ...headers,
    });
    response.end(body || '');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    home: `${origin}/pathplay/`,
    /** Adds a file, and gives its address. */
    add(body, headers, extension = 'html') {
      const path = `/${pages.size}.${extension}`;
      pages.set(path, { body, headers });
      return origin + path;
    },
    /** Serves another body in place of one of the folder's files. */
    replace(name, body) {
      pages.set(`/pathplay/${name}`, { body });
    },
    cutOff() {
      isCutOff = true;
    },
    restore() {
      isCutOff = false;
      for (const path of pages.keys()) if (path.startsWith('/pathplay/')) pages.delete(path);
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
