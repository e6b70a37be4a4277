// Keeps play.html working offline. Each release writes another version into this script, so browsers install it anew.

/** tools/offline.mjs fills this in. */
declare const RELEASE: { version: string; files: string[] };

/** TypeScript cannot have the types of a page and of a service worker in one project. */
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: WorkerEvent) => void): void;
};

/** Several copies of Pathplay may share one origin. */
const FAMILY = `pathplay-play ${location.pathname} `;
const CACHE = FAMILY + RELEASE.version;
/** Milliseconds to wait for a poor connection before the stored page is used. */
const PATIENCE = 3000;

async function install(): Promise<void> {
  const requests = RELEASE.files.map((file) => new Request(file, { cache: 'no-cache' }));
  await (await caches.open(CACHE)).addAll(requests);
  await worker.skipWaiting();
}

async function dropOldReleases(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
}

/** The page comes from the network if it can, so a new release shows at once. Its files never change under one name. */
async function respond(request: Request): Promise<Response> {
  const stored = await caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  if (!stored) return fetch(request);
  if (request.mode !== 'navigate') return stored;
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : stored),
    () => stored,
  );
  return Promise.race([fresh, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, stored))]);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener('fetch', (event) => event.respondWith(respond(event.request)));

export {};
