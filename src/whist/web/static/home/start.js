/** The ways to open a new table. */
import { settings } from "../settings/store.js";
import { get, newId, post } from "../shell/api.js";
import { remember } from "../shell/memory.js";
import { navigate } from "../shell/navigation.js";

/** A game against the computer, by the person's settings. */
export async function startSolo() {
  const { level, rules } = settings;
  const { id } = await post("/api/tables", { mode: "solo", level, rules });
  navigate(`/table/${id}`);
}

/**
 * A game that begins with a given deal. The number fixes the turned card too, so a card is
 * turned even for someone who usually rotates trumps.
 * @param {string} deal @param {{replace?: boolean}} [how]
 */
export async function startDeal(deal, how) {
  const rules = { ...settings.rules, trump: "turned" };
  const { id } = await post("/api/tables", { mode: "solo", level: settings.level, rules, deal });
  navigate(`/table/${id}`, how);
}

/**
 * @param {string} hand A finished hand's id. @param {string | null} seat Where to sit.
 * @param {number} [cards_played] How many of its cards to begin with.
 */
export async function startPractice(hand, seat, cards_played = 0) {
  const { id } = await post("/api/practice", { hand, seat: seat ?? "S", cards_played });
  navigate(`/table/${id}`);
}

/** A table for friends, with its host seated at South. @param {string} name */
export async function startWithFriends(name) {
  const { id } = await post("/api/tables", { mode: "friends", level: settings.level });
  const actions = `/api/tables/${id}/actions`;
  await post(actions, { id: newId(), type: "join", name });
  await post(actions, { id: newId(), type: "sit", seat: "S" });
  remember("name", name);
  navigate(`/table/${id}`);
}

/** @param {string} code @param {{replace?: boolean}} [how] */
export async function openCode(code, how) {
  const { id } = await get(`/api/codes/${encodeURIComponent(code)}`);
  navigate(`/table/${id}`, how);
}
