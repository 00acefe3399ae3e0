/** Every table of this hand, and the seats for the next once they are settled. */
import { SEATS } from "../../cards/names.js";
import { html } from "../../shell/ui.js";
import { Trump } from "../trump.js";
import { inAList, placesIn, seatingOf, seatName, TRICKS } from "../words.js";
import { ChangeSeats } from "./seats.js";
import { namesAt } from "./sheet.js";
import { Tile } from "./tile.js";
import { aFewOf, namesOf, peopleWho } from "./who.js";

/**
 * @import { DeskProps, DeskView } from "../types.js"
 * @import { Line } from "./sheet.js"
 */

/** @param {{view: DeskView, entrants: number[]}} props */
const SittingOut = ({ view, entrants }) =>
  entrants.length > 0 && html`<p><b>Sitting out:</b> ${inAList(namesOf(view, entrants))}.</p>`;

/** @param {{view: DeskView}} props */
export function NextSeats({ view }) {
  const { hall, hand, next_trump } = view;
  if (!hall.next) return null;
  const lines = hall.next.tables.map((seats, before) => ({
    table: before + 1,
    names: namesAt(hall, seats),
    north_south: null,
  }));
  return html`
    <h3 class="spread desk-beside">Seats for hand ${hand + 1} <${Trump} trump=${next_trump} /></h3>
    <${SittingOut} view=${view} entrants=${hall.next.sitting_out} />
    <ul class="desk-tiles" aria-label="The next seats">
      ${lines.map((line) => html`<${Tile} key=${line.table} line=${line} />`)}
    </ul>
    <h3>Hand ${hand}'s scores</h3>`;
}

/** @param {{view: DeskView}} props */
function NotInYet({ view }) {
  const places = placesIn(seatingOf(view.hall));
  const late = peopleWho(view, "playing").filter(({ id }) => !places.has(id));
  return (
    late.length > 0 &&
    html`<p><b>Not in this hand:</b> ${aFewOf(late.map(({ name }) => name))}.</p>`
  );
}

/** @param {DeskProps & {lines: Line[], atPad: number | null, onTap: (line: Line) => void}} props */
export function RealTables({ session, view, lines, atPad, onTap }) {
  const left = peopleWho(view, "left");
  /** @param {Line} line @returns {[string, string]} Its note, and its look. */
  function state({ table, north_south, sending }) {
    if (sending) return ["Sending…", "done"];
    if (view.hall.tables[table - 1].disputes.length) return ["Scores differ", "urgent"];
    if (north_south !== null) return ["Change", "done"];
    return ["No score yet", table === atPad ? "chosen" : ""];
  }
  /** @param {Line} line */
  function tile(line) {
    const [note, look] = state(line);
    const { seats } = view.hall.tables[line.table - 1];
    const gone = SEATS.filter((seat) => left.some(({ id }) => id === seats[seat]));
    const marks = Object.fromEntries(gone.map((seat) => [seat, "has left"]));
    return html`<${Tile} key=${line.table} line=${{ ...line, marks }} note=${note} look=${look} onClick=${() => onTap(line)} />`;
  }
  return html`
    <div class="spread desk-beside desk-over-tiles">
      <div><${SittingOut} view=${view} entrants=${view.hall.sitting_out} /><${NotInYet} view=${view} /></div>
      <${ChangeSeats} session=${session} view=${view} hand=${view.hand} />
    </div>
    <ul class="desk-tiles" aria-label="Tables">${lines.map(tile)}</ul>`;
}

/** @param {{view: DeskView, line: Line}} props */
function ScreenTable({ view, line }) {
  const { hall, kind } = view;
  const { id, finished, seats } = hall.tables[line.table - 1];
  const at = hall.progress.find(({ number }) => number === line.table);
  const played = at?.tricks_played ?? 0;
  const seatsOf = (/** @type {(number | null | undefined)[]} */ entrants) =>
    SEATS.filter((seat) => seats[seat] !== null && entrants.includes(seats[seat]));
  const [onTurn] = seatsOf([at?.waiting_for]);
  const marks = Object.fromEntries([
    ...seatsOf(hall.absent).map((seat) => [seat, "away"]),
    ...seatsOf(hall.not_ready).map((seat) => [seat, "not ready"]),
  ]);
  // A duplicate deal is secret until every table has finished it.
  const open = kind !== "duplicate" || !view.still_playing.length;
  return html`
    <${Tile} line=${{ ...line, marks }} note=${finished ? "Finished" : `Trick ${played + 1} of ${TRICKS}`}
      look=${finished ? "done" : at?.slow && "urgent"}>
      ${!finished && html`<progress max=${TRICKS} value=${played} aria-hidden="true" />`}
      <span class="spread desk-tile-foot">
        <span>${onTurn && !finished && `${seatName(onTurn)} to play`}</span>
        ${open && html`<a href="/table/${id}" aria-label="Watch table ${line.table}">Watch</a>`}
      </span>
    <//>`;
}

/** @param {{view: DeskView, lines: Line[]}} props */
export const ScreenTables = ({ view, lines }) => html`
  <ul class="desk-tiles" aria-label="Tables">
    ${lines.map((line) => html`<${ScreenTable} key=${line.table} view=${view} line=${line} />`)}
  </ul>`;
