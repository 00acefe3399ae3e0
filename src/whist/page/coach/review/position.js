/** A finished hand as the review goes through it, and what to call its players. */
import { capital } from "../../cards/names.js";
import { movesAmong, stillOf, toldAfter, trickWord } from "../../cloth/scene.js";
import { MoveTag, rowsOf } from "../../cloth/tricks.js";
import { fullNameOf, nameOf, seatName } from "../../cloth/who.js";
import { html } from "../../shell/ui.js";

/**
 * @import { GamePage } from "../../games/types.js"
 * @import { api, Seat, Side } from "../../shell/types.js"
 * @typedef {ReturnType<typeof studied<Pick<api.HandShown, "timeline" | "seat" | "all_hands" | "seats"> & Pick<api.BoardShown, "rest">>>} Laid Any hand to go through.
 * @typedef {ReturnType<typeof studied<api.HandShown>>} Hand One that was played.
 */

/**
 * @template {Pick<api.HandShown, "timeline" | "seat" | "all_hands" | "seats"> & Partial<Omit<api.HandShown, "rest">> & Pick<api.BoardShown, "rest">} Shown
 * @param {Shown} hand @param {GamePage} game
 */
export function studied(hand, game) {
  const { timeline, seat, all_hands: hands, players = [] } = hand;
  const friends = hand.mode === "friends" || hand.kind === "challenge" ? players : [];
  const names = Object.fromEntries(friends.map((player) => [player.seat, player.name]));
  const telling = { game, timeline, seat, names, hands, rest: hand.rest };
  const end = stillOf(telling);
  return {
    ...hand,
    telling,
    end,
    made: movesAmong(timeline),
    rows: rowsOf({ ...end, turn: null }),
    tips: game.tipsPage ?? null,
    /** What is judged. */
    noun: game.Middle ? "move" : "card",
    /** @param {number} step How many moves have been made. @param {Seat} near */
    sceneAt: (step, near) => stillOf({ ...telling, near }, toldAfter(timeline, step)),
  };
}

/** @param {Laid} hand @param {import("../../games/types.js").Extra} extra */
export const offers = ({ end }, extra) => Boolean(end.game.offers?.includes(extra));

/** @param {Laid} hand @param {number} index */
export const moverOf = (hand, index) => hand.made[index].seat ?? "";

/** @param {Laid} hand @param {number} index */
const rowOf = (hand, index) =>
  hand.rows.find(({ moves }) => moves.some((it) => it.index === index));

/** @type {Record<string, string>} */
const BEFORE_THE_PLAY = { Bid: "The bidding", Named: "The trump", Discarded: "The discards" };

/** "Trick 3", "The bid". @param {Laid} hand @param {number} index */
export function partOf(hand, index) {
  const row = rowOf(hand, index);
  if (!row) return "";
  return row.trick ? `${capital(trickWord(hand.end))} ${row.label}` : BEFORE_THE_PLAY[row.label];
}

/** "West led 4♦", "You bid 2", "East passed". A step's type is its verb. @param {{hand: Laid, index: number}} props */
export function Did({ hand, index }) {
  const { type, move = "" } = hand.made[index];
  const name = html`<bdi>${nameAt(hand, moverOf(hand, index))}</bdi>`;
  if (move === "pass" || move === "knock") return html`${name} ${move}ed`;
  const first = rowOf(hand, index)?.moves.find(({ step }) => step.type === "played");
  return html`${name} ${first?.index === index ? "led" : type} <${MoveTag} move=${move} short />`;
}

/** The seat that is judged unless another is asked for: the reader's own, or else that of a person who played. @param {Hand} hand */
export const nearSeat = ({ seat, players, seats }) =>
  seat ?? players[0]?.seat ?? (seats.includes("S") ? "S" : seats[0]);

/** "You", a friend's name, or else the seat's. @param {Laid} hand @param {Seat} seat */
export const nameAt = (hand, seat) => fullNameOf(hand.end.view, seat);

/** As within a sentence: "you", "West". @param {Laid} hand @param {Seat} seat */
export const who = (hand, seat) => (seat === hand.seat ? "you" : nameAt(hand, seat));

/** "your", "West's". @param {Laid} hand @param {Seat} seat */
export const whose = (hand, seat) => (seat === hand.seat ? "your" : `${nameAt(hand, seat)}'s`);

/** For a button: "my", "Ann's". @param {Laid} hand @param {Seat} seat */
export const myOr = (hand, seat) =>
  seat === hand.seat ? "my" : `${nameOf(hand.end.view, seat)}'s`;

/** "your side", "North–South", or someone who plays alone. @param {Laid} hand @param {Side} side */
export function sideName(hand, side) {
  if (hand.seats.includes(side)) return who(hand, side);
  return hand.seat && side.includes(hand.seat) ? "your side" : [...side].map(seatName).join("–");
}

/** What a side would take with perfect play, at each step. @param {number[]} chart @param {Side} side */
export const chartFor = (chart, side) =>
  chart.map((tricks) => (side === "NS" ? tricks : 13 - tricks));
