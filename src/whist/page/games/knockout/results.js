/** The end of a hand, and the score sheet. */
import { html } from "../../shell/ui.js";
import { playerColumns } from "../shared/columns.js";
import { amongThem, ranked, sentences, theyDo } from "../shared/words.js";

/**
 * @import { Seat, View } from "../../shell/types.js"
 * @import { Page, Row, Scene } from "./types.js"
 */

/** @param {Row} row @param {Seat} seat */
const played = (row, seat) => row.still_in.includes(seat) || row.knocked_out.includes(seat);

/** @param {View} view @param {Seat[]} seats */
const areOut = (view, seats) => theyDo(view, seats, "is knocked out", "are knocked out");

/** @param {View} view @param {Seat[]} seats */
const areDogs = (view, seats) => theyDo(view, seats, "gets the dog’s life", "get the dog’s life");

/** The person's own fate comes before anyone else's. @param {Scene} scene @param {Row} row */
function headline({ view, wonBy }, { knocked_out, new_dogs, dogs }) {
  /** @param {Seat[]} seats */
  const foremost = (seats) => (view.seat && amongThem(view, seats) ? [view.seat] : seats);
  return (
    theyDo(view, wonBy, "wins the game", "win the game") ||
    areOut(view, foremost(knocked_out)) ||
    areDogs(view, foremost(new_dogs)) ||
    theyDo(view, foremost(dogs), "is back in", "are back in") ||
    "Nobody is knocked out"
  );
}

/** @param {Scene} scene @param {Row} row */
function remark({ view, wonBy }, { cards, most_tricks, new_dogs }) {
  if (wonBy.length) {
    const how =
      cards === 1 ? "took the last hand’s only trick" : "took every trick, so nobody else is left";
    return `${theyDo(view, wonBy, how, how)}.`;
  }
  const dog = new_dogs.length > 0 && "A dog is dealt one card, and must win a trick with it.";
  if (view.kind !== "game")
    return sentences(`${theyDo(view, most_tricks, "took", "took")} most tricks.`);
  if (amongThem(view, new_dogs)) return `You took no trick. ${dog}`;
  return most_tricks.length > 1
    ? `${theyDo(view, most_tricks, "", "tied for most tricks")}, and will cut to name trumps.`
    : `${theyDo(view, most_tricks, "took", "took")} most tricks, and will name trumps.`;
}

/** @param {Scene} scene @param {Row} row @param {Seat} seat */
function fate({ wonBy }, row, seat) {
  if (wonBy.includes(seat)) return "Wins";
  if (row.new_dogs.includes(seat)) return "Dog";
  return row.still_in.includes(seat) ? "In" : html`<span class="knocked-out">Out</span>`;
}

/** @type {Page["ending"]} */
export const ending = (scene, row) => ({
  headline: headline(scene, row),
  remark: remark(scene, row),
  sides: ranked(scene.view, row.tricks).filter((seat) => played(row, seat)),
  figures: [
    { label: "Tricks", of: (seat) => row.tricks[seat] },
    { label: "Now", of: (seat) => fate(scene, row, seat) },
  ],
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
