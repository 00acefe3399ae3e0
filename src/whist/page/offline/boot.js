/**
 * The build writes this into index.html, so that it needs no request. It has the page fetched as
 * one pack, says how that goes, and runs the page from memory.
 */
import { Downloader } from "./downloader.js";

/** Python's worker is a blob, and so is bound by it too. */
const POLICY =
  "default-src 'self' blob:; script-src blob: 'wasm-unsafe-eval'; worker-src 'self' blob:; " +
  "img-src 'self' blob: data:; font-src data:; object-src 'none'; base-uri 'none'";

/** @type {Record<string, string>} */
const TYPES = {
  js: "text/javascript",
  css: "text/css",
  svg: "image/svg+xml",
  json: "application/json",
};

/** @param {Element} parent @param {string} tag @param {object} [properties] */
const add = (parent, tag, properties) =>
  parent.appendChild(Object.assign(document.createElement(tag), properties));

/** @param {Record<string, string>} texts By name. */
function addresses(texts) {
  /** @type {Record<string, string>} */
  const made = {};
  return (/** @type {string} */ name) => {
    const type = TYPES[name.slice(name.lastIndexOf(".") + 1)];
    made[name] ??= URL.createObjectURL(new Blob([texts[name]], { type }));
    return made[name];
  };
}

/** Until the `signal`. @param {Downloader} downloader @param {AbortSignal} signal */
function showProgress(downloader, signal) {
  const opening = /** @type {HTMLElement} */ (document.getElementById("opening"));
  const bar = add(opening, "progress", { value: 0, ariaLabel: "Download" });
  const trouble = add(opening, "p");
  trouble.setAttribute("role", "alert");
  function show() {
    bar.setAttribute("value", String(downloader.share(["page"])));
    trouble.textContent = downloader.trouble;
    if (downloader.isOutdated) reloadFromHost();
  }
  downloader.addEventListener("change", show, { signal });
  signal.onabort = () => trouble.remove();
}

async function reloadFromHost() {
  const workers = navigator.serviceWorker;
  // It would answer with this same document.
  if (workers?.controller?.scriptURL === new URL("service-worker.js", location.href).href) {
    await (await workers.getRegistration())?.unregister();
  }
  location.reload();
}

async function boot() {
  // Set from here, it needs no hash of this script, which a host that rewrites pages would spoil.
  add(document.head, "meta", { httpEquiv: "Content-Security-Policy", content: POLICY });
  const downloader = new Downloader(new URL(".", location.href));
  const come = new AbortController();
  showProgress(downloader, come.signal);
  const file = addresses(JSON.parse(await (await downloader.open("page")).text()));
  come.abort();

  self.BOOT = { downloader, file, reloadFromHost };
  const start = () =>
    add(document.head, "script", { type: "module", src: file("offline/main.js") });
  add(document.head, "link", { rel: "stylesheet", href: file("first.css"), onload: start });
}

if (self.IS_ABLE) boot();
