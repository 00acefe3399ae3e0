/** The page's API. Whatever is already written down is answered without waiting for Python. */
import { request as fetchFile } from "../shell/api.js";
import { edition, here } from "../shell/edition.js";
import { coach } from "./coach.js";
import { Failure, plain } from "./failure.js";
import { asApiError, runtime } from "./runtime.js";
import * as shelf from "./shelf.js";
import { wish } from "./wish.js";

/** @import { api, TableSummary, View } from "../shell/types.js" */

const REMATCH_MS = 24 * 60 * 60_000;
const SETTLING_MS = 100;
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

/** It is not worth a new game's waiting for, so it is asked only of a Python that is idle. */
async function suggestion() {
  await runtime.started();
  await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
  const isWanted = here().pathname === "/" && runtime.isIdle;
  return isWanted ? runtime.ask("GET", "/api/me/suggestion", {}) : { suggestion: null };
}

/** @type {Record<string, () => unknown>} */
const AT_HAND = {
  "/api/me": me,
  "/api/games": () => fetchFile("GET", edition.file("offline/games.json")),
  "/api/address": () => ({ url: `${location.origin}${location.pathname}?`, reachable: true }),
  "/api/me/suggestion": suggestion,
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

/** And asking for one's record has it go through the hands that this lacks. @param {string} path */
async function record(path) {
  const { unjudged, ...shown } = await runtime.ask("GET", path, {});
  coach.catchUp(unjudged);
  return shown;
}

/** @param {string} method @param {string} path @param {unknown} [body] @returns {Promise<any>} */
export async function request(method, path, body = {}) {
  if (["/api/tables", "/api/practice", "/api/analysis/table"].includes(path))
    return openTable(path, body);
  if (/^\/api\/hands\/[^/]+\/review/.test(path)) return review(path);
  if (/^\/api\/me\/(progress|improvement)/.test(path)) return record(path);
  try {
    return (method === "GET" && (await atHand(path))) || (await runtime.ask(method, path, body));
  } catch (error) {
    throw error instanceof Failure ? asApiError(plain(error)) : error;
  }
}
