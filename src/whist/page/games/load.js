import { loadPart } from "../shell/parts.js";

/** @import { GamePage } from "./types.js" */

/** The table's own styles for all that the other games add. */
const FAMILY_STYLES = ["extras", "choices", "other-hands", "ledgers"];

/** A game that asks for none of that, as classic Whist does not, is spared them. @param {GamePage} game */
function tableStyles({ piles, Middle, pack, bySeat, picking, instead }) {
  const extras = Middle || pack || bySeat || picking || instead ? FAMILY_STYLES : [];
  return (piles ? extras : [...FAMILY_STYLES, "ring", "ring-sizes"]).map(
    (name) => `table/css/${name}.css`,
  );
}

/**
 * Fetches a game's page module and its styles. For use inside `useLoaded`.
 * @param {string} name As in a view's `game`. @returns {Promise<GamePage>}
 */
export async function loadGame(name) {
  const { game } = await loadPart(async () => {
    const { game, styles = [] } = await import(`./${name}/table.js`);
    const centre = (game.Middle || game.picking) && (await import("../table/play/centre.js"));
    return { game: { ...game, ...centre }, styles: [...tableStyles(game), ...styles] };
  });
  return game;
}
