/**
 * A service worker, without which Android shows no notification. It only opens the table when one
 * is tapped: it serves no page, keeps nothing, and takes no pushes.
 */
const notifier = /** @type {any} */ (self);

/** @param {string} path */
async function openTable(path) {
  /** @type {any[]} */
  const tabs = await notifier.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path) ?? tabs[0];
  if (!tab) return notifier.clients.openWindow(path);
  tab.postMessage({ open: path });
  return tab.focus();
}

notifier.oninstall = () => notifier.skipWaiting();
notifier.onnotificationclick = (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(openTable(`/table/${event.notification.tag}`));
};
