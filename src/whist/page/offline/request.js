/** The page's API. Whatever is already written down is answered without waiting for Python. */
import { request as fetchFile } from "../shell/api.js";
import { edition } from "../shell/edition.js";
import { coach } from "./coach.js";
import { Failure, plain } from "./failure.js";
import { asApiError, runtime } from "./runtime.js";
import * as shelf from "./shelf.js";
import { wish } from "./wish.js";

/** @import { api, TableSummary, View } from "../shell/types.js" */

const REMATCH_MS = 24 * 60 * 60_000;
const NO_ROOM = "This device has no room for a new game. Free some space, and then try again.";

/** The view that was stored with a table's last change, if by this build. @param {string} id @returns {Promise<View | null>} */
export async function storedView(id) {
  const stored = JSON.parse((await shelf.get(`view/${id}`)) ?? "null");
  return stored?.build === SITE.build ? stored.view : null;
}

async function me() {
  /** @type {TableSummary[]} */
  const listed = (await shelf.under("table/")).map((row) => JSON.parse(row));
  const tables = listed
    .filter(({ finished, updated }) => !finished || Date.now() - Date.parse(updated) < REMATCH_MS)
    .sort((a, b) => b.updated.localeCompare(a.updated));
  return { tables, newcomer: !(await shelf.under("result/", "", 1)).length };
}

/** @type {Record<string, () => unknown>} */
const AT_HAND = {
  "/api/me": me,
  "/api/games": () => fetchFile("GET", edition.file("offline/games.json")),
  "/api/address": () => ({ url: `${location.origin}${location.pathname}?`, reachable: true }),
  // No coach is at work here.
  "/api/me/progress": () => ({ pending: 0 }),
};

/** @param {string} game */
const tipsOf = async (game) => (await fetchFile("GET", edition.file("offline/tips.json")))[game];

/** @param {string} path */
function atHand(path) {
  const [, game] = path.match(/^\/api\/tips\?game=(\w+)$/) ?? [];
  if (game) return tipsOf(game);
  const [, table] = path.match(/^\/api\/tables\/(\w+)$/) ?? [];
  return table ? storedView(table) : AT_HAND[path]?.();
}

/** @param {string} address @param {unknown} body */
async function openTable(address, body) {
  if (!runtime.isReady) await wish.stands(address, body);
  return runtime.ask("POST", address, body).catch((error) => {
    if (error.code === "storage_full") error.message = NO_ROOM;
    throw error;
  });
}

/** As on a server, asking for a review has the coach make what it lacks. @param {string} path */
async function review(path) {
  /** @type {api.Review} */
  const made = await runtime.ask("GET", path, {});
  const message = !made.done && coach.hurry(path.replace(/review.*/, `verdicts?seat=${made.seat}`));
  return message ? { ...made, failure: { code: "interrupted", message } } : made;
}

/** @param {string} method @param {string} path @param {unknown} [body] @returns {Promise<any>} */
export async function request(method, path, body = {}) {
  if (["/api/tables", "/api/practice", "/api/analysis/table"].includes(path))
    return openTable(path, body);
  if (/^\/api\/hands\/[^/]+\/review/.test(path)) return review(path);
  try {
    return (method === "GET" && (await atHand(path))) || (await runtime.ask(method, path, body));
  } catch (error) {
    throw error instanceof Failure ? asApiError(plain(error)) : error;
  }
}
