/** One notification for each turn, if the person has asked, and no tab of the site is in sight. */
import { edition, here } from "../shell/edition.js";
import { recall, remember } from "../shell/memory.js";
import { navigate } from "../shell/navigation.js";
import { isolated } from "../shell/text.js";

/** @import { TableSummary } from "../shell/types.js" */

const IN_SIGHT = "whist.in-sight";

export const canNotify = () =>
  isSecureContext && "Notification" in window && "serviceWorker" in navigator;

export const isNotifying = () =>
  canNotify() && Notification.permission === "granted" && recall("notify", false);

/** The browser asks the person first, and they may say no. @param {boolean} wanted */
export async function setNotifying(wanted) {
  const allowed = wanted && (await Notification.requestPermission()) === "granted";
  if (allowed) await notifier();
  remember("notify", allowed || null);
}

/** @returns {Promise<ServiceWorkerRegistration>} */
async function notifier() {
  const file = edition.file("turns/notifier.js");
  const { serviceWorker } = navigator;
  const known = await serviceWorker.getRegistration(file);
  const registration = known ?? (await serviceWorker.register(file));
  const coming = registration.installing ?? registration.waiting;
  while (coming && !registration.active && coming.state !== "redundant") {
    await new Promise((done) => coming.addEventListener("statechange", done, { once: true }));
  }
  return registration;
}

/** @param {TableSummary} table @returns {NotificationOptions} */
const wordsFor = ({ id, name, names }) => ({
  body: name ?? `Whist with ${names.map(isolated).join(", ")}`,
  tag: id,
  icon: edition.file("icons/192.png"),
});

/** A turn that the person could see in a title counts as told. @param {TableSummary[]} tables */
async function tell(tables) {
  const told = recall("notified", /** @type {string[]} */ ([]));
  const news = tables.filter(({ id, remind }) => remind && !told.includes(id));
  const standing = told.filter((id) => !tables.some((it) => it.id === id && !it.remind));
  if (!news.length && standing.length === told.length) return;
  const registration = await notifier();
  remember("notified", [...standing, ...news.map(({ id }) => id)]);
  for (const shown of await registration.getNotifications()) {
    if (!standing.includes(shown.tag)) shown.close();
  }
  const { held = [] } = await navigator.locks.query();
  if (held.some(({ name }) => name === IN_SIGHT)) return;
  for (const table of news) await registration.showNotification("Your turn", wordsFor(table));
}

/** Tabs take it in turns. After a failure the title still says it. @param {TableSummary[]} tables */
export function notifyOf(tables) {
  if (isNotifying()) navigator.locks.request("whist.notifying", () => tell(tables)).catch(() => {});
}

/** A tab holds a lock while it is in sight, which the browser lets go of however the tab ends. */
function followSight() {
  const inSight = () =>
    document.hidden ||
    new Promise((hidden) => addEventListener("visibilitychange", hidden, { once: true }));
  const hold = () =>
    document.hidden || navigator.locks.request(IN_SIGHT, { mode: "shared" }, inSight);
  addEventListener("visibilitychange", hold);
  hold();
}

if (edition.served && canNotify()) {
  followSight();
  navigator.serviceWorker.onmessage = ({ data: { open } }) =>
    open === here().pathname || navigate(open);
}
