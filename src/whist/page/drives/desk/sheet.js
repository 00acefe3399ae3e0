/** One hand's tables with their names and scores, as the desk shows them. */
import { get } from "../../shell/api.js";
import { useLoaded } from "../../shell/hooks.js";
import { html } from "../../shell/ui.js";
import { inAList, nameIn, seatingOf, TRICKS } from "../words.js";

/**
 * @import { api, Side } from "../../shell/types.js"
 * @import { DeskProps, DeskView, Hall, Seating, Seats } from "../types.js"
 * @typedef {object} Line
 * @property {number} table
 * @property {Record<string, string | null>} names By seat.
 * @property {number | null} north_south
 * @property {Record<string, string>} [marks] A word to put after a name, by seat.
 * @property {boolean} [sending] The score is this desk's own, and the server has yet to answer.
 */

/** @param {Hall} hall @param {Seats} seats */
export const namesAt = (hall, seats) =>
  Object.fromEntries(Object.entries(seats).map(([seat, id]) => [seat, nameIn(hall, id)]));

/** @param {Line} line @returns {Record<Side, string>} */
export function sidesOf({ names }) {
  const pair = (/** @type {Side} */ side) =>
    inAList([...side].map((at) => names[at] ?? "Computer"));
  return { NS: pair("NS"), EW: pair("EW") };
}

/** "Ann and Bob 8, Cy and Di 5". @param {Line} line @param {number} northSouth */
export function scoreInWords(line, northSouth) {
  const { NS, EW } = sidesOf(line);
  return `${NS}\u00a0${northSouth}, ${EW}\u00a0${TRICKS - northSouth}`;
}

/** A score shows as soon as it is tapped. @param {DeskProps} props @param {number} hand @param {Line} line @returns {Line} */
function withUnsent({ session }, hand, line) {
  const unsent = session.outbox.pending
    .filter((it) => it.type === "score" && it.hand === hand && it.table === line.table)
    .pop();
  return unsent?.type === "score"
    ? { ...line, north_south: unsent.north_south, sending: true }
    : line;
}

/** A table that could not play the hand has no line. @param {DeskProps} props */
export function thisHand(props) {
  const { hall, hand } = props.view;
  return hall.tables
    .filter(({ seats }) => Object.values(seats).some(Boolean))
    .map(({ number: table, seats, north_south }) =>
      withUnsent(props, hand, { table, names: namesAt(hall, seats), north_south }),
    );
}

/** @param {Line[] | undefined} lines @param {number} table */
export const lineAt = (lines, table) => lines?.find((line) => line.table === table);

/**
 * Any hand that has begun.
 * @param {DeskProps} props @param {number} hand
 * @returns {{lines?: Line[], seating?: Seating, error?: string}}
 */
export function useHand(props, hand) {
  const { session, view } = props;
  const current = hand === view.hand;
  const { data, error } = useLoaded(
    async () =>
      /** @type {api.Traveller | null} */ (
        current ? null : await get(`${session.path}/hands/${hand}`)
      ),
    [hand, current, view.desk.corrections.length, view.desk.seat_changes.length],
  );
  if (current) return { lines: thisHand(props), seating: seatingOf(view.hall) };
  if (data?.hand !== hand) return { error };
  return { lines: data.tables.map((line) => withUnsent(props, hand, line)), seating: data.seating };
}

/** @param {{label: string, view: DeskView, hand: number, onChange: (hand: number) => void}} props */
export const WhichHand = ({ label, view, hand, onChange }) => html`
  <label class="desk-which-hand">
    <b>${label}</b>
    <select class="field" value=${hand} onChange=${(/** @type {any} */ event) => onChange(Number(event.target.value))}>
      ${Array.from({ length: view.hand }, (_, before) => html`<option value=${before + 1}>Hand ${before + 1}</option>`)}
    </select>
  </label>`;
