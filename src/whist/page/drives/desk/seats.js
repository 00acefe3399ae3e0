/** With real cards: putting right who sat where, in this hand or an earlier one. */
import { Failure } from "../../shell/fields.js";
import { isolated } from "../../shell/text.js";
import { html, useState } from "../../shell/ui.js";
import { byName, nameIn, placesIn, seatName } from "../words.js";
import { AsksFirst, NameButton, Opens } from "./buttons.js";
import { useHand, WhichHand } from "./sheet.js";

/**
 * @import { DeskProps, DriveAction, Seating } from "../types.js"
 * @typedef {DeskProps & {hand: number, seating: Seating, scored: number[]}} Props
 * @typedef {(action: DriveAction, report: string) => void} Send
 */

/** "table 2, North". @param {Seating} seating @param {number} entrant */
function placeInWords(seating, entrant) {
  const place = placesIn(seating).get(entrant);
  if (place === undefined) return "not in this hand";
  return place ? `table ${place.table}, ${seatName(place.seat)}` : "sitting out";
}

/** @param {Props & {one: number, other: number, send: Send}} props */
function Swap({ view, hand, seating, one, other, send }) {
  const [first, second] = [one, other].map((id) => isolated(nameIn(view.hall, id)));
  /** @param {boolean} onward */
  const swap = (onward) => () =>
    send(
      { type: "swap", hand, entrant: one, other, onward },
      `${first} and ${second} have been swapped.`,
    );
  const past = hand < view.hand;
  return html`
    <p>
      <b>${first}</b> will be ${placeInWords(seating, other).replace("table", "at table")}.${" "}
      <b>${second}</b> will be ${placeInWords(seating, one).replace("table", "at table")}.
    </p>
    <button class="button primary" onClick=${swap(false)}>${past ? `Swap in hand ${hand}` : "Swap them"}</button>
    ${past && html`<button class="button" onClick=${swap(true)}>In hands ${hand} to ${view.hand}</button>`}`;
}

/** @param {Props & {one: number, send: Send}} props */
function Chosen({ view, hand, seating, scored, one, send }) {
  const name = isolated(nameIn(view.hall, one));
  const place = placesIn(seating).get(one);
  const present = place === undefined;
  const onClick = () =>
    send(
      { type: "present", hand, entrant: one, present },
      `${name} is ${present ? "in" : "out of"} hand ${hand}.`,
    );
  return html`
    <p>Now tap whoever is to swap with <b>${name}</b>.</p>
    ${
      !(place && scored.includes(place.table)) &&
      html`<button class="button" onClick=${onClick}>${present ? "Add to" : "Take out of"} hand ${hand}</button>`
    }`;
}

/** @param {Props & {chosen: number[], onTap: (entrant: number) => void}} props */
function Chart({ view: { hall }, seating, chosen, onTap }) {
  const places = placesIn(seating);
  const others = hall.people.filter(({ id }) => !places.has(id)).sort(byName);
  const gone = new Set(hall.people.filter((it) => it.status === "left").map(({ id }) => id));

  /** @param {number} id @param {string} [seat] */
  const person = (id, seat) => html`
    <${NameButton} key=${id} name=${nameIn(hall, id)} aria-pressed=${chosen.includes(id)} onClick=${() => onTap(id)}
      note=${[seat && seatName(seat), gone.has(id) && "has left"].filter(Boolean).join(", ")} />`;
  /** @param {string} title @param {unknown[]} people */
  const group = (title, people) =>
    people.length > 0 &&
    html`<section key=${title}><h3>${title}</h3><ul class="desk-names">${people}</ul></section>`;
  /** @param {Seating["tables"][number]} seats */
  const four = (seats) => [..."NSEW"].flatMap((at) => (seats[at] ? [person(seats[at], at)] : []));
  const sittingOut = seating.sitting_out.map((id) => person(id));
  const notIn = others.map(({ id }) => person(id));
  return html`
    <div class="desk-chart">
      ${seating.tables.map((seats, before) => group(`Table ${before + 1}`, four(seats)))}
      ${group("Sitting out", sittingOut)} ${group("Not in this hand", notIn)}
    </div>`;
}

/** @param {Props} props */
function Seats(props) {
  const { session, view, hand, seating, scored } = props;
  const [chosen, choose] = useState(/** @type {number[]} */ ([]));
  const [outcome, setOutcome] = useState(/** @type {{done?: string, error?: string}} */ ({}));
  const [one, other] = chosen;

  /** @type {Send} */
  function send(action, done) {
    choose([]);
    setOutcome({ done: "Sending…" });
    session.ask(action).then(
      () => setOutcome({ done }),
      (failure) => setOutcome({ error: failure.message }),
    );
  }
  /** @param {number} id */
  function onTap(id) {
    const places = placesIn(seating);
    const canSwap = one && (places.has(one) || places.has(id));
    setOutcome({});
    choose(chosen.includes(id) ? chosen.filter((it) => it !== id) : canSwap ? [one, id] : [id]);
  }
  const drawAgain = () => send({ type: "draw_again", hand }, "The seats have been drawn again.");
  const idle = html`
    <p>${outcome.done ?? "Tap two names to swap them. The tricks stay with the seat."}</p>
    ${
      view.phase === "playing" &&
      !scored.length &&
      html`
        <${AsksFirst} label="Draw again" title="Draw hand ${hand} again?" yes="Yes, draw again" onYes=${drawAgain}>
          Those who are playing now are seated afresh. Anyone may have to move, so do it before the
          cards are dealt.
        <//>`
    }`;
  const asking = { ...props, one, other, send };
  return html`
    <${Chart} ...${props} chosen=${chosen} onTap=${onTap} />
    <div class="desk-chart-foot">
      <${Failure} message=${outcome.error} />
      <div role="status">
        ${one ? html`<${other ? Swap : Chosen} ...${asking} />` : idle}
        ${one && html`<button class="button" onClick=${() => choose([])}>Cancel</button>`}
      </div>
    </div>`;
}

/** It stays on the hand that was chosen, though the drive may go on. @param {DeskProps & {first: number}} props */
function AnyHand({ first, ...props }) {
  const [hand, setHand] = useState(first);
  const { lines = [], seating, error } = useHand(props, hand);
  const scored = lines.filter((it) => it.north_south !== null).map(({ table }) => table);
  return html`
    <${WhichHand} label="Who sat where in" view=${props.view} hand=${hand} onChange=${setHand} />
    <${Failure} message=${error} />
    ${seating && html`<${Seats} key=${hand} ...${props} hand=${hand} seating=${seating} scored=${scored} />`}`;
}

/** @param {DeskProps & {hand: number}} props */
export const ChangeSeats = ({ hand, ...props }) => html`
  <${Opens} label="Change the seats" title="Change the seats" wide>
    ${() => html`<${AnyHand} ...${props} first=${hand} />`}
  <//>`;
