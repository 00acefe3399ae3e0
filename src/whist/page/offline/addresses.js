/** A static host has one page, in any folder. So `/table/abc` is written `?/table/abc`. */

/** @param {string} address */
export function href(address) {
  if (!address.startsWith("/")) return address;
  return address === "/" ? location.pathname : `?${address}`;
}

/** @param {string} href */
export function addressOf(href) {
  const { pathname, search, hash } = new URL(href);
  if (pathname !== location.pathname) return new URL("/elsewhere", href);
  // Some messengers add a field of their own to any link that has a query.
  const address = search.startsWith("?/") ? search.slice(1).replace(/^([^?&]*)&/, "$1?") : "/";
  return new URL(location.origin + address + hash);
}
