// Keeps one whole build for use offline. A new build takes over only once all of it has arrived.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other sites may share this origin, each under a path of its own.
const PREFIX = `wardroom ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.name;
const PAGE = "./";

async function install() {
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll([PAGE, ...BUILD.files].map((file) => new Request(file, { cache: "no-cache" })));
    const page = await (await cache.match(PAGE))?.text();
    if (!page?.includes(BUILD.code)) throw new Error("The host is serving parts of two builds.");
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // The build before stays: a tab that is still running it may yet ask for one of its parts.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const options = { ignoreSearch: true, ignoreVary: true };
  const isRoute = request.mode === "navigate" && !/\.(?!html$)\w+$/.test(new URL(request.url).pathname);
  const cached = isRoute ? await cache.match(PAGE, options) : await cache.match(request, options);
  return cached ?? (await caches.match(request, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope)) {
    event.respondWith(answer(event.request));
  }
});
