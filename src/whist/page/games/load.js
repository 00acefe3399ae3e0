import { strategyPage } from "../learn/links.js";
import { edition } from "../shell/edition.js";
import { loadPart } from "../shell/parts.js";

/** @import { Extra, GamePage } from "./types.js" */

/** The styles for all that the other games add. */
const FAMILY_STYLES = [
  "cloth/emblems/emblems.css",
  "cloth/css/extras.css",
  "cloth/css/choices.css",
  "table/css/other-hands.css",
  "table/css/ledgers.css",
];
const RING_STYLES = ["cloth/css/ring.css", "cloth/css/ring-sizes.css"];

/** A game that asks for none of that, as classic Whist does not, is spared them. @param {GamePage} game */
function tableStyles({ piles, Middle, pack, bySeat, picking, instead }) {
  if (!piles) return [...FAMILY_STYLES, ...RING_STYLES];
  return Middle || pack || bySeat || picking || instead ? FAMILY_STYLES : [];
}

/**
 * Fetches a game's page module and its styles. For use inside `useLoaded`.
 * @param {string} name As in a view's `game`. @returns {Promise<GamePage>}
 */
export async function loadGame(name) {
  const { game } = await loadPart(async () => {
    const { game, styles = [] } = await import(`./${name}/table.js`);
    const centre = (game.Middle || game.picking) && (await import("../cloth/centre.js"));
    return { game: { ...game, ...centre }, styles: [...tableStyles(game), ...styles] };
  });
  const offers = game.offers?.filter((/** @type {Extra} */ it) => !edition.lacks.includes(it));
  return { ...game, offers, tipsPage: strategyPage(name) };
}
