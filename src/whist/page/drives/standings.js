/** The standings and the prizes. */
import { html } from "../shell/ui.js";
import { inAList } from "./words.js";

/** @import { DriveView } from "./types.js" */

const PRIZES = {
  first: "First",
  second: "Second",
  third: "Third",
  first_half: "Best first half",
  second_half: "Best second half",
  booby: "Booby",
};

/** "6½", "7". @param {number} tricks */
export const withHalves = (tricks) => String(tricks).replace(/^0?(\d*)\.5$/, "$1½");

/** "+1.25", "−2", "0". @param {number} margin */
export const signed = (margin) => `${margin > 0 ? "+" : margin < 0 ? "−" : ""}${Math.abs(margin)}`;

/** @param {DriveView} view @param {number} score */
const written = ({ kind }, score) => (kind === "duplicate" ? signed(score) : withHalves(score));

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
          <tr key=${entrant}>
            <td>${place}</td><th scope="row"><bdi>${name}</bdi></th><td>${hands}</td>
            <td><b>${written(view, score)}</b></td>
          </tr>`,
      )}
    </tbody>
  </table>`;

/** @param {{view: DriveView}} props */
export const Prizes = ({ view }) => html`
  <dl class="drive-prizes">
    ${view.prizes.map(
      ({ prize, winners }) => html`
        <dt>${PRIZES[prize]}, with ${written(view, winners[0].score)}</dt>
        <dd>${inAList(winners.map(({ name }) => name))}</dd>`,
    )}
  </dl>`;
