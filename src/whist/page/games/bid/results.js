/** The end of a hand, and the score sheet. */
import { count } from "../../cards/names.js";
import { nameOf, pairOf, sideName, sideOf, sidesOf } from "../../cloth/who.js";
import { classes, html } from "../../shell/ui.js";
import { figure, signed } from "../shared/figures.js";
import { withScore } from "../shared/score.js";
import { whatWins } from "./bids.js";

/**
 * @import { Figure } from "../types.js"
 * @import { Page, Row, Scene } from "./types.js"
 */

/** "4 uptown", "5 no trump". @param {Row} row */
const bidOf = ({ bid, trump, direction }) => `${bid} ${trump ? direction : "no trump"}`;

/** @param {Scene} scene @param {Row} row */
function headline({ view, wonBy: [winners, level] }, row) {
  if (level) return "The game ends level";
  const bidders = pairOf(view, sideOf(view, row.bidder));
  if (row.boston) {
    if (!winners) return `${bidders} run a Boston!`;
    return `A Boston! ${pairOf(view, winners)} win the game`;
  }
  if (winners) return `${pairOf(view, winners)} win the game`;
  return `${bidders} ${row.made ? "make the bid" : "are set"}`;
}

/** @param {Scene["view"]} view @param {Row} row */
function account(view, row) {
  const side = sideOf(view, row.bidder);
  const whose = view.seat && sideOf(view, view.seat) === side ? "your" : "their";
  const books = row.boston ? "all 13 books" : count(row.tricks[side], "book");
  const took = `${nameOf(view, row.bidder)} bid ${bidOf(row)}, and ${whose} side took ${books}`;
  const doubled = !row.trump && view.rules.double_no_trump;
  if (row.made) {
    const why = row.boston && view.rules.double_boston ? " in a Boston" : doubled && " at no trump";
    return `${took}. Each above six scores ${row.points / (row.tricks[side] - 6)}${why || ""}.`;
  }
  const cost = row.defenders_points
    ? `The defenders score ${row.defenders_points}`
    : `Being set costs ${-row.points}`;
  return `${took}, needing ${row.bid + 6}. ${cost}${doubled ? ", double the bid at no trump" : ""}.`;
}

/** Why the game is over, if nobody has reached the target. @param {Scene} scene @param {Row} row */
function note({ view, wonBy }, row) {
  if (!wonBy.length) return "";
  if (view.rules.hands) return `That was the last of ${view.rules.hands} hands.`;
  if (row.made || row.defenders_points) return "";
  const side = sideOf(view, row.bidder);
  return `${pairOf(view, side)} were set, and fell to ${figure(row.after[side])}.`;
}

/** @type {Page["ending"]} */
export function ending(scene, row) {
  const { view, wonBy } = scene;
  const bidders = sideOf(view, row.bidder);
  /** @param {string} text @returns {Figure["of"]} */
  const biddersOnly = (text) => (side) => (side === bidders ? text : "–");
  const defenders = row.defenders_points ? signed(row.defenders_points) : "–";
  return {
    headline: headline(scene, row),
    remark: account(view, row),
    figures: withScore(
      scene,
      [
        { label: "Bid", of: biddersOnly(bidOf(row)), class: "in-words" },
        { label: "Books", of: (side) => row.tricks[side], class: classes(row.boston && "boston") },
        { label: "Points", of: (side) => (side === bidders ? signed(row.points) : defenders) },
      ],
      { label: wonBy.length ? "Final score" : "Score now", of: (side) => figure(row.after[side]) },
    ),
    note: note(scene, row),
    triumph: row.boston,
  };
}

/** @type {Page["sheet"]} */
export function sheet({ view }) {
  /** @param {Row} row */
  const outcome = (row) => (row.boston ? "Boston" : row.made ? "made" : "set");
  /** @param {Row} row */
  const bid = (row) => html`
    <span class="player-cell">
      ${bidOf(row)} <small class="player-name" dir="auto">${nameOf(view, row.bidder)}</small>
    </span>`;
  /** @param {Row} row */
  const books = (row) => html`
    <span class="player-cell">${row.tricks[sideOf(view, row.bidder)]} <small>${outcome(row)}</small></span>`;
  return {
    columns: [
      { label: "Bid", of: bid },
      { label: "Books", of: books },
      ...sidesOf(view).map((side) => ({
        label: sideName(view, side),
        of: (/** @type {Row} */ row) => html`<b>${figure(row.after[side])}</b>`,
      })),
    ],
    key: `The books are the bidders’${view.rules.kitty ? ", with their discards as the first" : ""}.`,
    goal: whatWins(view.rules),
  };
}
