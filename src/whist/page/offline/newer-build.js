/** The way into a build that was uploaded before this one had all been kept. */
import { here } from "../shell/edition.js";
import { navigate } from "../shell/navigation.js";
import { keep, kept } from "../shell/place.js";
import { keeping } from "./keeping.js";
import { request } from "./request.js";
import { runtime } from "./runtime.js";
import { wish } from "./wish.js";

const { downloader } = BOOT;

/** Nobody is taken from a hand or a lesson, unless it cannot go on. */
function reloadIfDue() {
  const isStuck = downloader.isOutdated && downloader.share(runtime.lacking) < 1;
  const isIdle = here().pathname === "/" && !document.querySelector("dialog[open]");
  if (!isStuck && !(isIdle && (downloader.isOutdated || keeping.isOvertaken))) return;
  // A shared game takes several requests, and its dialog must be filled in again.
  if (wish.request && !wish.dialog) keep("wish", wish.request);
  if (downloader.isOutdated) BOOT.reloadFromHost();
  else location.reload();
}

async function grantEarlierWish() {
  const [address, body] = kept("wish", ["", {}]);
  if (!address) return;
  keep("wish", null);
  const { id } = await request("POST", address, body);
  navigate(`/table/${id}`);
}

export function followNewerBuilds() {
  downloader.addEventListener("change", reloadIfDue);
  addEventListener("popstate", reloadIfDue);
  keeping.watch(reloadIfDue);
  runtime.watch(reloadIfDue);
  grantEarlierWish().catch(() => {});
}
