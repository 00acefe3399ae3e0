/** Moving between pages without loading the document again. */
import { edition, here } from "./edition.js";
import { notePlace, returnToPlace } from "./place.js";

/**
 * @param {string} url
 * @param {{replace?: boolean}} [options] `replace` leaves no step for the Back button.
 */
export function navigate(url, { replace = false } = {}) {
  notePlace();
  history[replace ? "replaceState" : "pushState"](null, "", edition.href(url));
  dispatchEvent(new PopStateEvent("popstate"));
}

const namedPlace = () => location.hash && document.getElementById(location.hash.slice(1));

/** Starts where the reader left this page, or else where its address says, or else at the top. */
export function arrive() {
  if (!returnToPlace()) {
    const place = namedPlace();
    if (place) place.scrollIntoView();
    else scrollTo(0, 0);
  }
  focusOnPage();
}

/** A screen reader is told of a new page by moving to it. */
export function focusOnPage() {
  const start = namedPlace() || document.querySelector("main");
  if (start && document.activeElement === document.body) {
    start.tabIndex = -1;
    start.focus({ preventScroll: true });
  }
}

/**
 * The address of the link that a plain click opens, if it leads to another page of this site.
 * @param {MouseEvent} click
 */
export function linkedPage(click) {
  const link = click.target instanceof Element ? click.target.closest("a") : null;
  const modified = click.button || click.metaKey || click.ctrlKey || click.shiftKey || click.altKey;
  if (!link || modified || click.defaultPrevented) return null;
  if (link.target || link.hasAttribute("download") || link.origin !== location.origin) return null;
  const address = edition.addressOf(link.href);
  return address.pathname === here().pathname && link.hash ? null : address;
}

/** A part of an address as it was typed, even if it was mistyped. @param {string} part */
export function fromAddress(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
