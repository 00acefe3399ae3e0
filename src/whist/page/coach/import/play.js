import { settings } from "../../settings/store.js";
import { post } from "../../shell/api.js";
import { navigate } from "../../shell/navigation.js";

/**
 * Opens a table for a deal from a file. It has no level or rules of its own, so Settings give them.
 * @param {string} hand @param {string} seat @param {{seen?: boolean, cards_played?: number}} [how]
 */
export async function playImported(hand, seat, how) {
  const { level, rules } = settings;
  const asked = { hand, seat, level, rules: { honours: rules.honours }, ...how };
  navigate(`/table/${(await post("/api/practice", asked)).id}`);
}
