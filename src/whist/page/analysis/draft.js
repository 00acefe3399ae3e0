/** A position that is being set up, and the link that it makes. */
import { SEATS, SUIT_NAMES } from "../cards/names.js";
import { request } from "../shell/api.js";

/**
 * @import { Game, HouseRules } from "../games/catalogue.js"
 * @typedef {object} Draft
 * @property {string} game
 * @property {HouseRules} rules
 * @property {"own" | "deal" | "ending"} kind
 * @property {string} own The seat whose hand is known, if only one is.
 * @property {Record<string, string>} typed By seat, and for the "rest".
 * @property {Record<string, string>} fields The other fields of the link.
 */

const SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const OTHER_FIELDS = [
  "dealer",
  "trump",
  "moves",
  "lead",
  "tricks",
  "bidder",
  "bid",
  "direction",
  "life",
  "dogs",
  "chooser",
  "score",
  "number",
];

/** @param {Game} game @param {HouseRules} rules */
export const seatsIn = (game, rules) =>
  game.partnership
    ? SEATS
    : Array.from({ length: Number(rules.players ?? 2) }, (_, at) => `${at + 1}`);

/** "♠AK2 ♥10 9". @param {(string | null)[]} cards In the order to keep. */
export function typedAs(cards) {
  const words = cards.map((card, at) => {
    if (!card || !(card[0] in SUIT_NAMES)) return ` ${card ?? "?"}`;
    const rank = card[1].replace("T", "10");
    return card[0] === cards[at - 1]?.[0]
      ? ` ${rank}`
      : `  ${SIGNS[/** @type {"S"} */ (card[0])]}${rank}`;
  });
  return words.join("").trim();
}

/** @param {string} text @param {string} whose @returns {Promise<(string | null)[]>} */
export const cardsTyped = async (text, whose) =>
  text.trim()
    ? (await request("GET", `/api/analysis/cards?${new URLSearchParams({ text, whose })}`)).cards
    : [];

/** @param {Game} game @param {string} text As in "players:3,hook:false". @returns {HouseRules} */
function rulesIn(game, text) {
  const asked = Object.fromEntries(text.split(",").map((pair) => pair.split(":")));
  return Object.fromEntries(
    Object.entries(game.rules).map(([rule, all]) => [
      rule,
      all.find((it) => `${it}` === asked[rule]) ?? (asked[rule] === "null" ? null : all[0]),
    ]),
  );
}

/** @param {Game} game @param {URLSearchParams} link @param {HouseRules} usual The person's own rules. @returns {Draft} */
export function draftFrom(game, link, usual) {
  const isBlank = ![...link.keys()].some((name) => name !== "game");
  const rules = isBlank ? usual : rulesIn(game, link.get("rules") ?? "");
  const seats = seatsIn(game, rules);
  const known = seats.filter((seat) => link.get(seat));
  /** @param {string[]} names */
  const given = (names) =>
    Object.fromEntries(
      names.flatMap((name) => (link.get(name) ? [[name, link.get(name) ?? ""]] : [])),
    );
  const fields = given(OTHER_FIELDS);
  return {
    game: game.name,
    rules,
    kind: link.get("lead") ? "ending" : known.length > 1 ? "deal" : "own",
    own: known.length === 1 ? known[0] : game.partnership ? "S" : seats[0],
    typed: given([...seats, "rest"]),
    fields: { ...fields, moves: (fields.moves ?? "").replace(/,(?! )/g, " ") },
  };
}

/** The hands that the draft's kind asks for. @param {Game} game @param {Draft} draft */
export const seatsAsked = (game, { kind, own, rules }) => {
  const seats = seatsIn(game, rules);
  return kind === "own" ? [seats.includes(own) ? own : seats[0]] : seats;
};

/** @param {Game} game @param {Draft} draft @param {Record<string, string | undefined>} terms Those that its form shows. */
export function linkOf(game, draft, terms) {
  const rules = Object.entries(draft.rules).filter(([rule, it]) => it !== game.rules[rule][0]);
  const { score, number, dogs, moves } = draft.fields;
  const played =
    draft.kind === "ending" ? {} : { rest: draft.typed.rest, score, number, dogs, moves };
  const fields = {
    game: game.name,
    rules: rules.map(([rule, it]) => `${rule}:${it}`).join(","),
    ...Object.fromEntries(seatsAsked(game, draft).map((seat) => [seat, draft.typed[seat]])),
    ...terms,
    ...played,
  };
  return `${new URLSearchParams(Object.entries(fields).flatMap(([name, text]) => (text ? [[name, text]] : [])))}`;
}
