/**
 * Gives the document with no network, and the page finds its packs in the cache by itself. The
 * build puts `SITE` and `INDEX`, the document's text, before this.
 *
 * Every pack's address has a hash in it, so one cache holds any number of builds. A new build is
 * fetched whole or not at all, and then waits until someone asks for it or every tab has closed.
 */
import { Downloader } from "./downloader.js";

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const downloader = new Downloader(new URL(scope));

/** An installation that cannot end must fail, or the browser would look for no later build. */
const install = () =>
  new Promise((resolve, reject) => {
    downloader.addEventListener("change", () => downloader.isOutdated && reject());
    downloader.keepAll().then((isKept) => (isKept ? resolve(null) : reject()));
  });

/** Older packs go only once no tab could want them, and no newer ones are on their way. */
async function tidy() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const cache = await downloader.cache();
  const own = Object.values(SITE.packs).map(({ path }) => scope + path);
  const others = ((await cache?.keys()) ?? []).filter(({ url }) => !own.includes(url));
  const { installing, waiting } = worker.registration;
  const open = tabs.filter((/** @type {{url: string}} */ { url }) => url.startsWith(scope));
  if (open.length > 1 || installing || waiting) return;
  await Promise.all(others.map((request) => cache?.delete(request)));
}

/** @param {BodyInit} text @param {string} type */
const reply = (text, type) =>
  new Response(text, { headers: { "Content-Type": `text/${type}; charset=utf-8` } });

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());

worker.onmessage = (/** @type {any} */ event) => {
  const { takeOver, running } = event.data;
  if (takeOver) worker.skipWaiting();
  else if (running === SITE.build) event.waitUntil(tidy());
  else event.source.postMessage({ build: SITE.build });
};

// No download passes through here, where it could not be broken off when it stalls.
worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.mode !== "navigate") return;
  const path = event.request.url.slice(scope.length).replace(/[?#].*/, "");
  if (["", "index.html"].includes(path)) event.respondWith(reply(worker.INDEX, "html"));
  if (path === "licences.txt") {
    event.respondWith(downloader.open("licences").then((text) => reply(text, "plain")));
  }
};
