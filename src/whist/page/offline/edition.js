import { edition } from "../shell/edition.js";
import { options } from "../vendor/preact.js";
import { Download } from "./file-link.js";
import { News, OwnTiles, Standing, ToTheServer } from "./home.js";
import { keeping } from "./keeping.js";
import { showLoading, useDelay } from "./loading.js";
import { followNewerBuilds } from "./newer-build.js";
import { persistAfterAHand } from "./persistence.js";
import { request } from "./request.js";
import { runtime } from "./runtime.js";
import { TableWatch } from "./table-watch.js";

/** All else needs a server. An address on another site has no leading slash. */
const PAGES =
  /^(?!\/)|^\/($|(games|rules|table|deal|review|analysis|progress|puzzles|learn|saved|pad)\b)/;

/** A static host has one page, in any folder. So `/table/abc` is written `?/table/abc`. @param {string} address */
function href(address) {
  if (!address.startsWith("/")) return address;
  return address === "/" ? location.pathname : `?${address}`;
}

/** @param {string} href */
function addressOf(href) {
  const { pathname, search, hash } = new URL(href);
  if (pathname !== location.pathname) return new URL("/elsewhere", href);
  // Some messengers add a field of their own to any link that has a query.
  const address = search.startsWith("?/") ? search.slice(1).replace(/^([^?&]*)&/, "$1?") : "/";
  return new URL(location.origin + address + hash);
}

Object.assign(edition, {
  served: false,
  lacks: ["challenge", "hindsight"],
  file: BOOT.file,
  health: BOOT.file("icon.svg"),
  href,
  addressOf,
  has: (/** @type {string} */ address) => PAGES.test(address),
  routes: [
    { address: "/progress", load: () => import("./progress.js") },
    { address: "/saved", load: () => import("./saved-page.js") },
  ],
  request,
  useDelay,
  Socket: TableWatch,
  parts: { Download, News, OwnTiles, Standing, ToTheServer },
});

// Every link of the page is written as a server has it.
const usually = options.vnode;
options.vnode = (/** @type {any} */ vnode) => {
  if (vnode.type === "a" && vnode.props.href) vnode.props.href = href(vnode.props.href);
  usually?.(vnode);
};

showLoading();
runtime.start();
followNewerBuilds();
persistAfterAHand();
// On a first visit, the rest is fetched only after what the first card needs.
if (navigator.serviceWorker?.controller) keeping.start();
else
  runtime.started().then(
    () => keeping.start(),
    () => {},
  );
