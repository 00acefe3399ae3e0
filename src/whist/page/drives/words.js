/** A drive, in the words of a village hall. */
import { capital, count, SEAT_NAMES, SUIT_NAMES } from "../cards/names.js";
import { isolated } from "../shell/text.js";

/**
 * @import { Side } from "../shell/types.js"
 * @import { Hall, Kind, Movers, Seating } from "./types.js"
 */

export const TRICKS = 13;
const LIST = new Intl.ListFormat("en-GB");
const ALPHABET = new Intl.Collator(undefined, { numeric: true });

/** @type {Record<Kind, {name: string, fixedPairs: boolean}>} */
export const KINDS = {
  progressive: { name: "Progressive", fixedPairs: false },
  semi_partner: { name: "Semi-partner", fixedPairs: false },
  partner: { name: "Partner", fixedPairs: true },
  duplicate: { name: "Duplicate", fixedPairs: true },
};

/** Those who keep the table. @param {Movers} movers */
export const stayersOf = (movers) => (movers === "losers" ? "winners" : "losers");

/** Who partners whom, and who moves. @param {{kind: Kind, movers: Movers}} drive */
export function aboutKind({ kind, movers }) {
  const stayers = stayersOf(movers);
  return {
    progressive: `A new partner every hand. The ${stayers} stay and part; the ${movers} move.`,
    semi_partner: `The ${stayers} stay together. The ${movers} move, and find new partners.`,
    partner: `One partner all evening. The ${movers} move up a table together.`,
    duplicate: "One partner all evening, and every table plays the same deals.",
  }[kind];
}

/** @type {Record<Side, string>} */
export const SIDE_NAMES = { NS: "North–South", EW: "East–West" };

/** "North". @param {string} seat */
export const seatName = (seat) => SEAT_NAMES[seat];

/** "Hearts", "No trumps". @param {string | null} trump */
export const trumpName = (trump) => (trump ? capital(SUIT_NAMES[trump]) : "No trumps");

/** "Hearts are trumps", "No trumps". @param {string | null} trump */
export const trumpWords = (trump) => trumpName(trump) + (trump ? " are trumps" : "");

/** "Trumps go hearts, spades, no trumps, and round again." @param {{trumps: (string | null)[]}} drive */
export function trumpOrder({ trumps }) {
  if (new Set(trumps).size === 1) return `${trumpWords(trumps[0])} in every hand.`;
  return `Trumps go ${trumps.map(trumpName).join(", ").toLowerCase()}, and round again.`;
}

/** @param {{for_tea: boolean}} drive */
export const pauseWords = ({ for_tea }) => (for_tea ? "Paused for tea" : "Paused");

/** "Progressive, 24 hands, with real cards". @param {{kind: Kind, hands: number, cards: string}} drive */
export const termsOf = ({ kind, hands, cards }) =>
  `${KINDS[kind].name}, ${count(hands, "hand")}, ${cards === "real" ? "with real cards" : "on screens"}`;

/** "Ann", "Ann and Bob", "Ann, Bob and Cy". @param {(string | number)[]} items */
export const inAList = (items) => LIST.format(items.map((item) => isolated(String(item))));

/** @param {Hall} hall @param {number | null} entrant */
export const nameIn = ({ people }, entrant) =>
  entrant === null ? "Computer" : (people.find(({ id }) => id === entrant)?.name ?? "Someone");

/** A side's tricks from North-South's, and so also the other way. @param {Side} side @param {number} northSouth */
export const tricksOf = (side, northSouth) => (side === "NS" ? northSouth : TRICKS - northSouth);

/** For sorting people alphabetically. @param {{name: string}} one @param {{name: string}} other */
export const byName = (one, other) => ALPHABET.compare(one.name, other.name);

/** This hand's seating, in the shape of the next's. @param {Hall} hall @returns {Seating} */
export const seatingOf = ({ tables, sitting_out }) => ({
  tables: tables.map(({ seats }) => seats),
  sitting_out,
});

/** Each entrant's table and seat, or null for a turn to sit out. @param {Seating} seating */
export function placesIn({ tables, sitting_out }) {
  /** @type {Map<number, {table: number, seat: string} | null>} */
  const places = new Map(sitting_out.map((entrant) => [entrant, null]));
  for (const [at, seats] of tables.entries()) {
    for (const [seat, entrant] of Object.entries(seats)) {
      if (entrant !== null) places.set(entrant, { table: at + 1, seat });
    }
  }
  return places;
}
