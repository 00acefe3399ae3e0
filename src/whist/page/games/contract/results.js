/** The end of a hand, and the score sheet. */
import { count } from "../../cards/names.js";
import { classes, html } from "../../shell/ui.js";
import { playerColumns } from "../shared/columns.js";
import { figure } from "../shared/figures.js";
import { withScore } from "../shared/score.js";
import { ranked, theyDo } from "../shared/words.js";
import { scoringIn } from "./scoring.js";

/**
 * @import { Seat, View } from "../../shell/types.js"
 * @import { Page, Row, Scene } from "./types.js"
 */

/** @param {Row} row @param {Seat} seat */
const isExact = (row, seat) => row.exact.includes(seat);

/** @param {View} view @param {Seat[]} exact */
const whoWasExact = (view, exact) =>
  exact.length ? theyDo(view, exact, "bid exactly") : "Nobody bid exactly";

/** @param {Scene} scene @param {Row} row @param {Seat[]} exact */
function headline({ view, wonBy }, row, exact) {
  if (wonBy.length > 1) return theyDo(view, wonBy, "share the win");
  if (wonBy.length) return theyDo(view, wonBy, "wins the game", "win the game");
  if (!view.seat) return whoWasExact(view, exact);
  const bid = `You bid ${row.bids[view.seat]}`;
  return isExact(row, view.seat)
    ? `${bid} and made it`
    : `${bid} but took ${row.tricks[view.seat] || "none"}`;
}

/** @param {Scene} scene @param {Row} row @param {Seat[]} exact */
function remark({ view, wonBy }, row, exact) {
  if (wonBy.length) {
    const finished = theyDo(view, wonBy, "finished");
    return `${finished} with ${count(row.after[wonBy[0]], "point").replace("-", "−")}${wonBy[1] ? " each" : ""}.`;
  }
  const scoring = scoringIn(view.rules);
  return view.seat ? `${whoWasExact(view, exact)}. ${scoring}` : scoring;
}

/** @type {Page["ending"]} */
export function ending(scene, row) {
  const { exact } = row;
  /** @param {Seat} seat */
  const points = (seat) =>
    html`<span class=${classes(isExact(row, seat) && "exact")}>${figure(row.points[seat])}</span>`;
  return {
    headline: headline(scene, row, exact),
    remark: remark(scene, row, exact),
    sides: ranked(scene.view, row.after),
    figures: withScore(
      scene,
      [
        { label: "Bid", of: (seat) => row.bids[seat] },
        { label: "Won", of: (seat) => row.tricks[seat] },
        { label: "Points", of: points },
      ],
      { label: "Total", of: (seat) => figure(row.after[seat]) },
    ),
  };
}

/** @param {Row} row @param {Seat} seat */
const cell = (row, seat) => html`
  <b class=${classes(isExact(row, seat) && "exact")}>${figure(row.after[seat])}</b>
  <small aria-hidden="true">${row.bids[seat]}/${row.tricks[seat]}</small>
  <span class="unseen">bid ${row.bids[seat]}, won ${row.tricks[seat]}</span>`;

/** @type {Page["sheet"]} */
export const sheet = ({ view, facts, sheet }) => ({
  columns: [{ label: "Cards", of: (row) => row.cards }, ...playerColumns(view, cell)],
  toCome: view.schedule?.slice(sheet.length),
  key: "Under each total are the bid, then the tricks won. A ring marks an exact bid.",
  goal: `The highest total after ${count(facts.hands, "hand")} wins.`,
});
