import { loadPart } from "../shell/parts.js";

/** @import { GamePage } from "./types.js" */

/** The table's own styles for what classic Whist does without. @param {GamePage} game */
function tableStyles(game) {
  const extras = game.Middle || game.pack || game.bySeat || game.picking || game.instead;
  const names = [
    ...(extras || !game.piles ? ["extras", "choices", "other-hands"] : []),
    ...(game.piles ? [] : ["ring"]),
  ];
  return names.map((name) => `table/css/${name}.css`);
}

/**
 * Fetches a game's page module and its styles. For use inside `useLoaded`.
 * @param {string} name As in a view's `game`. @returns {Promise<GamePage>}
 */
export async function loadGame(name) {
  const { game } = await loadPart(async () => {
    const { game, styles = [] } = await import(`./${name}/table.js`);
    return { game, styles: [...tableStyles(game), ...styles] };
  });
  return game;
}
