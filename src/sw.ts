/// <reference lib="webworker" />
/* The service worker. It keeps each build whole, in a cache of its own, and answers from there. */

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

const { scope } = self.registration;
const HASHED = '_app/immutable/';

/** Filled in by the build. Every page's revision is the time of the build. */
const files = self.__WB_MANIFEST;
const builtAt = Number(files.find(({ url }) => url === 'index.html')?.revision);
// Another copy of Tankard may live at another path of this origin.
const cachePrefix = `tankard ${scope} `;
const cacheName = cachePrefix + builtAt;

/** A page is kept under its folder's address, since some hosts redirect `index.html` there. */
function keyOf(address: string): string {
  const { origin, pathname } = new URL(address, scope);
  return origin + pathname.replace(/\/index\.html$/, '/');
}

/** All files are fetched side by side. If one fails, so does the install, and the old build stays. */
async function keepThisBuild(): Promise<void> {
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(({ url }) => keep(cache, keyOf(url))));
}

async function keep(cache: Cache, key: string): Promise<void> {
  const isHashed = key.includes(HASHED);
  const unchanged = isHashed && (await caches.match(key, { ignoreVary: true }));
  if (unchanged) await cache.put(key, unchanged);
  else await cache.add(new Request(key, { cache: isHashed ? 'default' : 'no-cache' }));
}

/** A second window goes on running the old build and may yet need its files, so they wait for the next update. */
async function takeOver(): Promise<void> {
  await self.clients.claim();
  if ((await self.clients.matchAll()).length > 1) return;
  const isOlder = (name: string): boolean =>
    name.startsWith(cachePrefix) && Number(name.slice(cachePrefix.length)) < builtAt;
  await Promise.all((await caches.keys()).filter(isOlder).map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  const key = keyOf(request.url);
  // A hashed file means the same in every build, so any cache will do.
  const options = { ignoreVary: true, ...(key.includes(HASHED) ? {} : { cacheName }) };
  const kept = await caches.match(key, options);
  if (kept) return kept;
  const lacksSlash = request.mode === 'navigate' && (await caches.match(`${key}/`, options));
  return lacksSlash ? Response.redirect(`${key}/${new URL(request.url).search}`) : fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(keepThisBuild()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('message', ({ data }) => data === 'update accepted' && self.skipWaiting());
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});

export {};
