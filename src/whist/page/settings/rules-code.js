/** A set of house rules and its name as one word, to be kept in a setting or sent in a link. */
import { differing } from "./settling.js";

/**
 * @import { Game, HouseRules } from "../games/catalogue.js"
 * @typedef {{game: Game, name: string, rules: HouseRules}} NamedRules
 */

export const LONGEST_NAME = 40;
const CHECK_LENGTH = 2;

/** @param {Game} game @returns {HouseRules} */
const usualRules = ({ rules }) =>
  Object.fromEntries(Object.entries(rules).map(([rule, [usual]]) => [rule, usual]));

/** So that a mistyped letter does not quietly make other rules. @param {string} text */
const checkOf = (text) =>
  [...text]
    .reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 1291, 0)
    .toString(36)
    .padStart(CHECK_LENGTH, "0");

/** @param {NamedRules} named */
export function codeOf({ game, name, rules }) {
  const json = JSON.stringify([game.name, name, differing(rules, usualRules(game))]);
  const text = btoa(String.fromCharCode(...new TextEncoder().encode(json)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return text + checkOf(text);
}

/** @param {string} text */
function parsed(text) {
  const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return JSON.parse(new TextDecoder().decode(Uint8Array.from(bytes, (it) => it.charCodeAt(0))));
}

/** Null for one that is damaged. @param {string} code @param {Game[]} games @returns {NamedRules | null} */
export function readCode(code, games) {
  const text = code.slice(0, -CHECK_LENGTH);
  if (code !== text + checkOf(text)) return null;
  try {
    const [gameName, name, chosen] = parsed(text);
    const game = games.find((each) => each.name === gameName);
    if (!game || typeof name !== "string" || name.length > LONGEST_NAME) return null;
    const offered = Object.entries(chosen).every(([rule, it]) => game.rules[rule]?.includes(it));
    return offered ? { game, name, rules: { ...usualRules(game), ...chosen } } : null;
  } catch {
    return null;
  }
}
