/** What differs between the served page and the static one, whose `offline/edition.js` changes it. */

export const edition = {
  /** Whether there is a server, and so friends elsewhere and drives. */
  served: true,
  /** @type {import("../games/types.js").Extra[]} What no game offers here. */
  lacks: [],
  /** The address of one of the page's own files. @param {string} name Such as "css/base.css". */
  file: (name) => new URL(`../${name}`, import.meta.url).pathname,
  /** Something that answers whenever the page's files can be had. */
  health: "/healthz",
  /** The browser's address for one of `routes.js`. @param {string} address */
  href: (address) => address,
  /** The other way. @param {string} href */
  addressOf: (href) => new URL(href),
  /** Whether there is such a page. @type {(address: string) => boolean} */
  has: () => true,
  /** @type {import("./router.js").Route[]} Taken before the usual ones. */
  routes: [],
  /** @type {typeof import("./api.js").request | undefined} In place of a server's API. */
  request: undefined,
  /** @type {typeof import("../offline/table-watch.js").TableWatch | undefined} In place of a table's `Socket`. */
  Socket: undefined,
  /** @type {typeof import("../offline/loading.js").useDelay} What a table is waiting for, or "". */
  useDelay: () => "",
  /** @type {Record<string, Function>} Components of its own. */
  parts: {},
};

export const here = () => edition.addressOf(location.href);
