/** The standings and the prizes. */
import { classes, html } from "../shell/ui.js";
import { inAList } from "./words.js";

/** @import { DriveView } from "./types.js" */

export const PRIZES = {
  first: "First prize",
  second: "Second prize",
  third: "Third prize",
  first_half: "Best first half",
  second_half: "Best second half",
  booby: "Booby prize",
};

/** "6½", "7". @param {number} tricks */
export const withHalves = (tricks) => String(tricks).replace(/^0?(\d*)\.5$/, "$1½");

/** "+1.25", "−2", "0". @param {number} margin */
export const signed = (margin) => `${margin > 0 ? "+" : margin < 0 ? "−" : ""}${Math.abs(margin)}`;

/** @param {DriveView} view @param {number} score */
export const scoreIn = ({ kind }, score) =>
  kind === "duplicate" ? signed(score) : withHalves(score);

/** @param {DriveView} view */
export const scoredBy = ({ kind }) => (kind === "duplicate" ? "tricks above average" : "tricks");

/** "First prize, with 170 tricks". @param {DriveView} view @param {DriveView["prizes"][number]} prize */
export function prizeWon(view, { prize, winners: [{ score }] }) {
  const unit = view.kind === "duplicate" ? "" : score === 1 ? " trick" : " tricks";
  return `${PRIZES[prize]}, with ${scoreIn(view, score)}${unit}`;
}

/** @param {{view: DriveView}} props */
export const Standings = ({ view }) => html`
  <table class="ledger drive-standings">
    <thead>
      <tr>
        <th>Place</th><th>Name</th><th>Hands</th>
        <th>${view.kind === "duplicate" ? "Above average" : "Tricks"}</th>
      </tr>
    </thead>
    <tbody>
      ${view.standings.map(
        ({ entrant, place, name, hands, score }) => html`
          <tr key=${entrant} class=${classes(entrant === view.me?.id && "own")}>
            <td>${place}</td><th scope="row"><bdi>${name}</bdi></th><td>${hands}</td>
            <td><b>${scoreIn(view, score)}</b></td>
          </tr>`,
      )}
    </tbody>
  </table>
  ${
    view.kind === "partner" &&
    view.standings.some(({ score, tricks }) => score !== tricks) &&
    html`<p class="aside">Partners have their pair's tricks. When only one of them played, that one scored for both.</p>`
  }`;

/** @param {{view: DriveView}} props */
export const Prizes = ({ view }) => html`
  <dl class="drive-prizes">
    ${view.prizes.map(
      (prize) => html`
        <div>
          <dt>${prizeWon(view, prize)}</dt>
          <dd>${inAList(prize.winners.map(({ name }) => name))}</dd>
        </div>`,
    )}
  </dl>`;
