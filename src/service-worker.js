// Keeps one whole build for use offline. A new build takes over only once all of it has arrived.
// It also shows what the server pushes.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other sites may share this origin, and even lie under this scope. It answers for none of them.
const SCOPE = worker.registration.scope;
const PREFIX = `wardroom ${SCOPE} `;
const CACHE = PREFIX + BUILD.name;
/** Stands for every route. */
const PAGE = "./";
/** `boot.js` notes in this cache each language that has been used here. */
const USED_LANGUAGES = `wardroom-languages ${SCOPE}`;

/** The files of each language that has been used. */
async function languageFiles() {
  const noted = await (await caches.open(USED_LANGUAGES)).keys();
  return noted.flatMap(({ url }) => BUILD.languages[url.slice(SCOPE.length)] ?? []);
}

/** @param {string} file */
async function download(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`The host lacks ${file}.`);
  // A copy, since a browser will not show a page that remembers being redirected.
  const headers = [...response.headers].filter(([name]) => !/^(content-encoding|content-length|vary)$/.test(name));
  const copy = new Response(await response.blob(), { headers });
  const page = file === PAGE && (await copy.clone().text());
  if (page !== false && !(page.includes(BUILD.code) && page.includes(BUILD.texts))) {
    throw new Error("The host is serving parts of two builds.");
  }
  return copy;
}

/** Fetches whatever the cache lacks, and stores it only if all of it arrives. */
async function fill() {
  const whole = [PAGE, ...BUILD.files, ...(await languageFiles())];
  const held = await Promise.all(whole.map((file) => caches.match(file, { cacheName: CACHE })));
  const lacking = whole.filter((_, index) => !held[index]);
  const responses = await Promise.all(lacking.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(lacking.map((file, index) => cache.put(file, responses[index])));
}

/** The names of this site's caches, oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function activate() {
  const older = (await ownCaches()).filter((name) => name !== CACHE);
  // The build before stays: a tab that is still running it may yet ask for one of its parts.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** After each visit: refills a cache that the browser has emptied, or leaves if another app now has this address. */
async function mend() {
  const front = await fetch(PAGE, { cache: "no-cache" });
  if (front.ok && !(await front.text()).includes(BUILD.family)) {
    // A page that says the site is down for a while is no new app.
    if (front.redirected || (await isStillServed())) return;
    await Promise.all([...(await ownCaches()), USED_LANGUAGES].map((name) => caches.delete(name)));
    await worker.registration.unregister();
  } else {
    await fill();
    // The same build tells of a server once it has one.
    await (await caches.open(CACHE)).put(PAGE, await download(PAGE));
  }
}

/** @param {string} path */
const isManifest = (path) => Object.values(BUILD.languages).some((files) => files.includes(path));

async function isStillServed() {
  return (await (await fetch(worker.location.href, { cache: "no-cache" })).text()).includes(BUILD.family);
}

/**
 * @param {string} file
 * @param {Request} request
 */
async function answer(file, request) {
  for (const cacheName of [CACHE, ...(file === PAGE ? [] : await ownCaches())]) {
    const cached = await caches.match(file, { cacheName });
    if (cached) return cached;
  }
  return fetch(request).catch(async (error) => {
    // Offline, a language that is here is better than no page.
    const kind = file.startsWith(BUILD.texts) && file.slice(file.indexOf("."));
    const other = kind === ".txt" && (await languageFiles()).find((file) => file.endsWith(kind));
    return (other && (await caches.match(other, { cacheName: CACHE }))) || Promise.reject(error);
  });
}

/**
 * A game has one tag, so its notification replaces the last.
 * @param {{ title: string, body: string, lang: string, tag: string, url: string }} message
 */
function notify({ title, url, ...rest }) {
  const options = { ...rest, data: new URL(url, SCOPE).href, icon: "icons/192.png", renotify: true };
  return worker.registration.showNotification(title, options);
}

/**
 * Brings forward a tab that has the address, in any language. No other is used, since it may have a game under way.
 * @param {string} address
 */
async function openPage(address) {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const own = tabs.find(({ url }) => url.endsWith(`/${address.slice(SCOPE.length)}`));
  await (own ? own.focus() : worker.clients.openWindow(address));
}

worker.addEventListener("push", (event) => event.waitUntil(notify(event.data?.json())));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(fill().catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).replace(/[?#].*/, "");
  if (request.mode === "navigate" && BUILD.routes.includes(path.replace(/\/?(index\.html)?$/, ""))) {
    event.respondWith(answer(PAGE, request));
    // With no network there is nothing to mend with.
    event.waitUntil(mend().catch(() => {}));
  } else if (BUILD.files.includes(path) || path.startsWith(BUILD.family) || isManifest(path)) {
    event.respondWith(answer(path, request));
  }
});
