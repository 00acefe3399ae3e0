/** The ways to open a new table. */
import { CLASSIC, orClassic } from "../games/family.js";
import { remembered, stillOffered } from "../settings/engines.js";
import { changeSettings, settings, settingsKnown } from "../settings/store.js";
import { get, newId, post } from "../shell/api.js";
import { remember } from "../shell/memory.js";
import { navigate } from "../shell/navigation.js";
import { loadPart } from "../shell/parts.js";

/** Classic Whist by the person's settings. A rubber has its own target, and theirs waits until it is off. */
async function soloGame() {
  await settingsKnown();
  const { level, rules } = settings;
  const engines = await stillOffered(remembered(settings), "whist");
  const target = rules.rubber ? null : rules.target;
  return { mode: "solo", level, engines, rules: { ...rules, target } };
}

const classicForFriends = async () => ({
  level: settings.level,
  engines: await stillOffered(remembered(settings), "whist"),
});

/** Any other game, by the person's settings. @param {string} name */
async function otherGame(name) {
  const { ownTable } = await loadPart(() => import("../settings/house-rules.js"));
  await settingsKnown();
  return { level: settings.level, ...(await ownTable(name)) };
}

/** Play now starts the game that was last begun, on any device. @param {string} game */
function adoptGame(game) {
  if (game !== settings.game) changeSettings({ game });
}

/** @param {string} [chosen] A game, if not the person's own. */
export async function startSolo(chosen) {
  await settingsKnown();
  const game = chosen ?? orClassic(settings.game);
  const table = game === CLASSIC ? await soloGame() : { mode: "solo", ...(await otherGame(game)) };
  const { id } = await post("/api/tables", table);
  adoptGame(game);
  navigate(`/table/${id}`);
}

/**
 * A game that begins with a given deal. The number fixes the turned card too, so a card is
 * turned even for someone who usually rotates trumps.
 * @param {string} deal
 * @param {{replace?: boolean, trump?: string | null}} [how] `trump` is that of a hand that had no
 *   turned card: a suit, or "none".
 */
export async function startDeal(deal, { replace, trump } = {}) {
  const game = await soloGame();
  const rules = { ...game.rules, trump: "turned" };
  const { id } = await post("/api/tables", { ...game, rules, deal, trump });
  navigate(`/table/${id}`, { replace });
}

/**
 * @param {string} hand A finished hand's id. @param {string | null} seat Where to sit.
 * @param {number} [cards_played] How many of its cards to begin with.
 */
export async function startPractice(hand, seat, cards_played = 0) {
  const { id } = await post("/api/practice", { hand, seat: seat ?? "S", cards_played });
  navigate(`/table/${id}`);
}

/**
 * Opens a table for a deal from a file. It has no level or rules of its own, so Settings give them.
 * @param {string} hand @param {string} seat @param {{seen?: boolean, cards_played?: number}} [how]
 */
export async function playImported(hand, seat, how) {
  const { level, rules } = settings;
  const asked = { hand, seat, level, rules: { honours: rules.honours }, ...how };
  navigate(`/table/${(await post("/api/practice", asked)).id}`);
}

/** A table for friends, with its host at South or in the first seat. @param {string} name @param {string} game */
export async function friendsTable(name, game) {
  const terms = game === CLASSIC ? await classicForFriends() : await otherGame(game);
  const { id, seats } = await post("/api/tables", { mode: "friends", ...terms });
  const actions = `/api/tables/${id}/actions`;
  await post(actions, { id: newId(), type: "join", name });
  await post(actions, { id: newId(), type: "sit", seat: seats.includes("S") ? "S" : seats[0] });
  remember("name", name);
  adoptGame(game);
  return id;
}

/**
 * People paste whatever they were sent, which is as often a link, or a message with one.
 * @param {string} code @param {{replace?: boolean}} [how]
 */
export async function openCode(code, how) {
  const linked = code.match(
    /\/((table|join|challenge|drive)\/|move#)[\w-]+(?<invitation>\?invitation=\w+)?(#steward=[\w-]+)?/,
  );
  // The server lets a guest in as it serves the page.
  if (linked?.groups?.invitation) return location.assign(linked[0]);
  if (linked) return navigate(linked[0], how);
  const { id, drive } = await get(`/api/codes/${encodeURIComponent(code)}`);
  navigate(`/${drive ? "drive" : "table"}/${id}`, how);
}
