/** The end of a hand, and the score sheet. */
import { count } from "../../cards/names.js";
import { html } from "../../shell/ui.js";
import { playerColumns } from "../shared/columns.js";
import { amongThem, ranked, theyDo } from "../shared/words.js";

/**
 * @import { Seat, View } from "../../shell/types.js"
 * @import { Page, Row, Scene } from "./types.js"
 */

/** @param {Row} row @param {Seat} seat */
export const played = (row, seat) => row.still_in.includes(seat) || row.knocked_out.includes(seat);

/** The person's own fate comes before anyone else's. @param {Scene} scene @param {Row} row */
function headline({ view, wonBy }, { knocked_out, new_dogs, back_in, tricks }) {
  // In a series of deals the next comes whatever happened in this one.
  if (view.series && view.seat)
    return `You took ${tricks[view.seat] ? count(tricks[view.seat], "trick") : "no trick"}`;
  if (wonBy.length) return theyDo(view, wonBy, "wins the game", "win the game");
  /** @type {[Seat[], string, string][]} */
  const fates = [
    [knocked_out, "is knocked out", "are knocked out"],
    [new_dogs, "gets the dog’s life", "get the dog’s life"],
    [back_in, "is back in", "are back in"],
  ];
  const own = fates.find(([seats]) => amongThem(view, seats));
  const fate = own ?? fates.find(([seats]) => seats.length);
  return fate
    ? theyDo(view, own ? [view.seat ?? ""] : fate[0], fate[1], fate[2])
    : "Nobody is knocked out";
}

/** @param {View} view */
const whatNext = ({ mode }) =>
  mode === "solo"
    ? "Watch the others finish, or skip to the result."
    : "Stay to watch and chat: you keep your seat for the next game.";

/** @param {Scene} scene @param {Row} row */
function remark({ view, wonBy }, { cards, most_tricks, new_dogs, knocked_out }) {
  if (view.kind !== "game") return `${theyDo(view, most_tricks, "took")} most tricks.`;
  if (wonBy.length) {
    const how = cards === 1 ? "the last hand’s only trick" : "every trick, so nobody else is left";
    return `${theyDo(view, wonBy, "took")} ${how}.`;
  }
  if (amongThem(view, knocked_out)) return `You took no trick. ${whatNext(view)}`;
  if (amongThem(view, new_dogs)) {
    return "You took no trick. Next hand you get one card, and must win a trick with it.";
  }
  return most_tricks.length > 1
    ? `${theyDo(view, most_tricks, "tied")} for most tricks, and will cut to name trumps.`
    : `${theyDo(view, most_tricks, "took")} most tricks, and will name trumps.`;
}

/** @param {Scene} scene @param {Row} row @param {Seat} seat */
export function fate({ wonBy }, row, seat) {
  if (wonBy.includes(seat)) return "Winner";
  if (row.new_dogs.includes(seat)) return "Dog";
  return row.still_in.includes(seat) ? "In" : html`<span class="knocked-out">Out</span>`;
}

/** @type {Page["ending"]} */
export const ending = (scene, row) => ({
  headline: headline(scene, row),
  remark: remark(scene, row),
  sides: ranked(scene.view, row.tricks).filter((seat) => played(row, seat)),
  figures: [
    { label: "Tricks", of: (/** @type {Seat} */ seat) => row.tricks[seat] },
    { label: "Now", of: (/** @type {Seat} */ seat) => fate(scene, row, seat) },
  ].slice(0, scene.view.series ? 1 : 2),
});

/** @param {Row} row @param {Seat} seat */
function cell(row, seat) {
  if (!played(row, seat)) return html`<span class="unseen">out</span>`;
  const mark = (row.knocked_out.includes(seat) && "out") || (row.new_dogs.includes(seat) && "dog");
  return html`<b>${row.tricks[seat]}</b> ${mark && html`<small>${mark}</small>`}`;
}

/** @type {Page["sheet"]} */
export const sheet = ({ view }) => ({
  columns: playerColumns(view, cell),
  key: "Figures are the tricks taken in each hand.",
  goal: "The last player left in wins.",
});
