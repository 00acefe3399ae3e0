/** What lies on the table, going by what has been shown: nothing here gives a card away early. */
import { leftOf, SEATS, sideOf } from "../cards/names.js";
import { sortHand } from "../cards/order.js";

/**
 * @import { Seat, View } from "../shell/types.js"
 * @import { Shown } from "./live/steps.js"
 * @typedef {{seat: Seat, card: string}} Play
 * @typedef {ReturnType<typeof sceneOf>} Scene
 */

/** A side's first six tricks. */
export const BOOK = 6;

const PLACES = ["bottom", "left", "top", "right"];

/** Where a seat is drawn: everyone sits at the bottom. @param {View} view @param {Seat} seat */
export const placeOf = (view, seat) =>
  PLACES[(SEATS.indexOf(seat) - SEATS.indexOf(view.seat ?? "S") + 4) % 4];

/** Whose card comes at an index of `plays`, if that is known. @param {View} view @param {number} index */
function seatAt(view, index) {
  const leader =
    index < 4 ? view.dealer && leftOf(view.dealer) : view.winners[Math.floor(index / 4) - 1];
  return leader ? leftOf(leader, index % 4) : null;
}

/** The score, which leaves out this hand until its end has been shown. @param {Shown} shown */
function standing({ view, stage }) {
  const row = view.phase === "playing" ? undefined : view.sheet.at(-1);
  const { score, sheet, winner, rubber } = view;
  if (!row || stage === "result") return { score, sheet, winner, rubber, result: row };
  const earlier = rubber && { games: rubber.games.slice(0, -1), winner: null, points: null };
  return {
    score: row.before,
    sheet: sheet.slice(0, -1),
    winner: null,
    rubber: winner ? earlier : rubber,
    result: undefined,
  };
}

/**
 * People sit and stand between hands, but a hand stays with those who were dealt it.
 * @param {View} view @returns {View}
 */
function asDealt(view) {
  if (view.mode !== "friends" || view.phase === "lobby") return view;
  /** @param {number | null} person */
  const seatOf = (person) => SEATS.find((seat) => view.dealt_to[seat] === person) ?? null;
  const people = view.people.map((person) => ({ ...person, seat: seatOf(person.id) }));
  return { ...view, seat: seatOf(view.me), people };
}

/** @param {Shown} shown */
export function sceneOf(shown) {
  const view = asDealt(shown.view);
  const { stage, played, gathered } = shown;
  const everyPlay = /** @type {Play[]} */ (
    view.plays.map((card, index) => ({ seat: seatAt(view, index), card }))
  );
  const plays = everyPlay.slice(0, played);
  const trick = plays.slice(gathered * 4);
  const winners = view.winners.slice(0, gathered);
  const ours = winners.filter((seat) => sideOf(seat) === "NS").length;

  const gone = everyPlay.filter(({ seat }) => seat === view.seat).map(({ card }) => card);
  const dealt = sortHand([...view.hand, ...gone], view.trump);
  const open = stage === "playing" && trick.length < 4 && played < 52;

  return {
    view,
    stage,
    plays,
    trick,
    winners,
    trickWinner: trick.length === 4 ? view.winners.at(gathered) : undefined,
    tricks: { NS: ours, EW: gathered - ours },
    turn: open ? seatAt(view, played) : null,
    /** It lies before the dealer until the dealer's turn, which is the fourth. */
    turnedUp: played < 3 ? view.turned : null,
    dealt,
    hand: dealt.filter((card) => !plays.some((play) => play.card === card)),
    legal: open && played === view.plays.length ? view.legal : [],
    /** Changes whenever the cards on the table do. */
    position: `${view.hand_number}/${played}/${stage}/${gathered}`,
    ...standing(shown),
  };
}

/** Whether the game, rubber, series or practice has been played to its end. @param {View} view */
export const isFinished = ({ phase, rubber }) =>
  phase === "game_over" && (!rubber || rubber.winner !== null);
