/** The games on offer. The server lists them and their rules; each one's `about.js` has its words. */
import { request } from "../shell/api.js";
import { loadPart } from "../shell/parts.js";
import { CLASSIC, FAMILY } from "./family.js";

/**
 * @typedef {string | number | boolean | null} RuleValue
 * @typedef {Record<string, RuleValue>} HouseRules
 *
 * @typedef {object} SettingUp What the analysis board asks about a position.
 * @property {"turned" | "named" | "bid"} [trump] If a card is always turned, a player may name it, or the bidder does.
 * @property {boolean} [endings] Whether a hand is always of one size, so that a few cards are its end.
 * @property {string} [rest] The undealt cards, if they come into play.
 * @property {string} example Of some moves, as they may be typed.
 *
 * @typedef {object} About
 * @property {SettingUp} settingUp
 * @property {string} title
 * @property {string} blurb What it is like, for someone who is choosing a game.
 * @property {string[]} cards Three to picture it by.
 * @property {Record<string, {label: string, about?: string, names?: Record<string, string>}>} ruleWords
 *   What to call each house rule, and its values if they are not just numbers.
 * @property {(table: import("../home/unfinished.js").Seated) => string} [standing]
 *   How a game stands, on the home page, for someone who has a seat in it.
 *
 * @typedef {import("../shell/types.js").api.GameOffered} Offered
 * @typedef {About & Offered} Game
 */

export { CLASSIC };

/** @param {string} name @returns {Promise<About>} */
export const aboutGame = async (name) => ({
  ...(await loadPart(() => import(`./${name}/about.js`))),
  title: FAMILY[name].title,
});

/** How many can play, from the fewest. @param {Game} game */
export const tableSizes = ({ rules }) => (rules.players ?? [4]).map(Number).sort((a, b) => a - b);

/** "2 players", "3 to 7 players". @param {Game} game */
export function forHowMany(game) {
  const sizes = tableSizes(game);
  const range = sizes.length > 1 ? `${sizes[0]} to ${sizes.at(-1)}` : sizes[0];
  return `${range} players${game.partnership ? ", in pairs" : ""}`;
}

/** @type {Game[] | undefined} */
let known;

/** Classic Whist, and then the others from the smallest table up. */
export async function allGames() {
  if (known) return known;
  const { games } = await request("GET", "/api/games");
  /** @type {Game[]} */
  const described = await Promise.all(
    games.map(async (/** @type {Offered} */ game) => ({
      ...game,
      ...(await aboutGame(game.name)),
    })),
  );
  /** @param {Game} game */
  const place = (game) => Object.keys(FAMILY).indexOf(game.name);
  known = described.sort((a, b) => place(a) - place(b));
  return known;
}

export const otherGames = async () => (await allGames()).filter(({ name }) => name !== CLASSIC);
