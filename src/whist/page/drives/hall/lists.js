/** What the display lists. */
import { html } from "../../shell/ui.js";
import { scoredBy, scoreIn } from "../standings.js";
import { byName, nameIn, placesIn, seatName } from "../words.js";

/**
 * @import { DriveView, Hall, Seating } from "../types.js"
 * @import { List } from "./board.js"
 */

/** @param {Hall} hall @returns {List} */
export function whoHasCome(hall) {
  const rows = hall.people.filter(({ status }) => status === "playing").sort(byName);
  const title = rows.length ? `Who has come: ${rows.length}` : "Nobody has come yet";
  return { title, rows, alphabetical: true };
}

/** By name, since that is all that a person knows to look for. @param {string} title @param {Hall} hall @param {Seating} seating @returns {List} */
export function seats(title, hall, seating) {
  const rows = [...placesIn(seating)].map(([entrant, place]) => ({
    name: nameIn(hall, entrant),
    after: place
      ? html`<b class="hall-table">${place.table}</b> <small class="hall-seat">${seatName(place.seat)}</small>`
      : html`<small class="hall-out">sits out</small>`,
  }));
  return { title, rows: rows.sort(byName), beside: 4, alphabetical: true };
}

/** An official's view has the standings even while they are held back. @param {DriveView} view @param {boolean} whole @returns {List[]} */
export function standings(view, whole) {
  const played = view.standings.filter(({ hands }) => hands > 0);
  const held = view.phase !== "over" && (view.standings_held || view.prizes_held);
  if (held || !played.length) return [];
  const rows = played.map(({ name, place, score }) => ({
    name,
    before: html`<small class="hall-place">${place}</small> `,
    after: html` <b>${scoreIn(view, score)}</b>`,
  }));
  const which =
    view.phase === "over" ? "Final standings" : whole ? "Standings" : "The leaders so far";
  const beside = view.kind === "duplicate" ? 5.2 : 4.4;
  return [{ title: `${which}: ${scoredBy(view)}`, rows, beside, firstPageOnly: !whole }];
}
