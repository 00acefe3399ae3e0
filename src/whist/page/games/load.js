import { loadPart } from "../shell/parts.js";

/**
 * Fetches a game's page module and its styles. For use inside `useLoaded`.
 * @param {string} name As in a view's `game`. @returns {Promise<import("./types.js").GamePage>}
 */
export async function loadGame(name) {
  const { game } = await loadPart(() => import(`./${name}/table.js`));
  return game;
}
