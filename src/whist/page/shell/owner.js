/** Whether this browser is the one that Whist opened as it started. `owner/` has all the rest. */
import { edition } from "./edition.js";
import { useWatched, Watched } from "./hooks.js";
import { recall, remember } from "./memory.js";

class Owner extends Watched {
  /** Storage, unlike a cookie, is kept apart for each port. */
  key = edition.served ? recall("owner", "") : "";
  /** It changes whenever the address for other devices may have. */
  links = recall("links", "");

  /** For every tab. @param {"key" | "links"} field @param {string} value */
  set(field, value) {
    this[field] = value;
    remember(field === "key" ? "owner" : field, value || null);
    this.changed();
  }
}

export const owner = new Owner();

addEventListener("storage", ({ key }) => {
  if (key !== "whist.owner" && key !== "whist.links") return;
  Object.assign(owner, { key: recall("owner", ""), links: recall("links", "") });
  owner.changed();
});

export function useOwner() {
  useWatched(owner);
  return owner;
}

/** Takes a launch's ticket out of the address, and makes this browser the owner's. */
export function followLaunch() {
  const ticket = location.hash.match(/^#owner=(.*)/)?.[1];
  if (ticket) history.replaceState(history.state, "", location.pathname + location.search);
  if (ticket || owner.key)
    import("../owner/session.js").then((it) => it.begin(ticket), console.warn);
}
