/**
 * Keeps the whole site, so that it opens with no network. The build puts `SITE` before this text.
 *
 * Every file's address has a hash in it, so one cache holds any number of versions. A new version
 * is fetched whole or not at all, and then waits until someone asks for it or every tab has closed.
 */

const worker = /** @type {any} */ (self);
/** @type {{name: string, page: string, files: Record<string, string>}} Each file has its integrity, or "". */
const { name: version, page, files } = worker.SITE;
const { scope } = worker.registration;
const AT_ONCE = 6;

const openCache = () => caches.open(`whist ${scope}`);

/** @param {Cache} cache @param {string} path */
async function keep(cache, path) {
  if (await cache.match(path)) return;
  const response = await fetch(path, { integrity: files[path] });
  // Some hosts answer with the page for any file that they lack.
  if (!response.ok || response.headers.get("content-type")?.includes("html")) {
    throw new Error(`${path} did not arrive.`);
  }
  await cache.put(path, response);
}

async function keepAll() {
  const [cache, lacking] = [await openCache(), Object.keys(files)];
  async function work() {
    for (let path = lacking.shift(); path; path = lacking.shift()) await keep(cache, path);
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/** Older files go only once no tab could want them, and no newer ones are on their way. */
async function tidy() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const cache = await openCache();
  const others = (await cache.keys()).filter(({ url }) => !(url.slice(scope.length) in files));
  const { installing, waiting } = worker.registration;
  const open = tabs.filter((/** @type {{url: string}} */ { url }) => url.startsWith(scope));
  if (open.length > 1 || installing || waiting) return;
  await Promise.all(others.map((request) => cache.delete(request)));
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) {
    return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  const kept = openCache().then((cache) => cache.match(scope + path, { ignoreVary: true }));
  return (await kept.catch(() => undefined)) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepAll());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());

worker.onmessage = (/** @type {any} */ event) => {
  if (event.data.takeOver) worker.skipWaiting();
  // Whatever the browser has thrown away is fetched again, if there is a network.
  if (event.data.running === version) event.waitUntil(tidy().then(keepAll).catch(console.warn));
};

worker.onfetch = (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(answer(event.request));
};
