/** With real cards, someone goes who has a part in the hand. What becomes of it is asked at once. */
import { isolated } from "../../shell/text.js";
import { html } from "../../shell/ui.js";
import { placesIn, seatingOf } from "../words.js";
import { Opens } from "./buttons.js";
import { peopleWho } from "./who.js";

/**
 * @import { DeskProps, DeskView, DriveAction, Entrant } from "../types.js"
 * @typedef {{label: string, first: DriveAction[]}} Answer
 */

/** @param {DeskView} view @param {Entrant} person */
export const hasAPartNow = (view, { id, status }) =>
  view.cards === "real" &&
  view.phase === "playing" &&
  status === "playing" &&
  placesIn(seatingOf(view.hall)).has(id);

/** @param {DeskView} view @param {Entrant} person @returns {{question: string, answers: Answer[]}} */
function whatToAsk(view, { id: entrant, name }) {
  const { hand, hall, still_playing } = view;
  const who = isolated(name);
  const places = placesIn(seatingOf(hall));
  const place = places.get(entrant);
  /** @type {DriveAction} */
  const takeOut = { type: "present", hand, entrant, present: false };
  if (!place) {
    return {
      question: `${who} sits out hand ${hand}. Does it count?`,
      answers: [
        { label: `Yes, ${who} was here for it`, first: [] },
        { label: `No, ${who} was not here`, first: [takeOut] },
      ],
    };
  }
  const free = /** @type {const} */ (["playing", "waiting", "helping"])
    .flatMap((status) => peopleWho(view, status))
    .filter(({ id }) => !places.get(id));
  const inPlay = still_playing.includes(place.table);
  /** @type {Answer[]} */
  const answers = free.map((other) => ({
    label: `${isolated(other.name)} ${inPlay ? "does" : "did"} instead`,
    first: [{ type: "swap", hand, entrant, other: other.id }, takeOut],
  }));
  const inUse = hall.tables.filter(({ seats }) => seats.N !== null);
  if (!hall.sitting_out.length && inPlay && inUse.length > 1)
    answers.push({ label: `Nobody: table ${place.table} sits this hand out`, first: [takeOut] });
  return {
    question: `Who ${inPlay ? "plays" : "played"} hand ${hand} in that seat at table ${place.table}?`,
    answers: [
      { label: inPlay ? `${who} does, and then goes` : `${who} did`, first: [] },
      ...answers,
    ],
  };
}

/** @param {DeskProps & {person: Entrant, onDone: () => void}} props */
export function Going({ session, view, person, onDone }) {
  const { question, answers } = whatToAsk(view, person);
  /** @param {Answer} answer */
  function button({ label, first }) {
    function onClick() {
      for (const action of first) session.send(action);
      session.send({ type: "leave", entrant: person.id });
      onDone();
    }
    return html`<button key=${label} class="button" onClick=${onClick}>${label}</button>`;
  }
  return html`
    <${Opens} label=${person.id === view.me.id ? "Stop playing" : "Going home, or has not come"}
      title="${isolated(person.name)} is leaving">
      ${() => html`
        <p><b>${question}</b></p>
        <div class="desk-stack">${answers.map(button)}</div>
        <p class="aside desk-row">They keep the score that they have, and can be let in again.</p>`}
    <//>`;
}
