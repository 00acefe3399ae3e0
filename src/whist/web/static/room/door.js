import { AskName } from "../home/questions.js";
import { WayBack } from "../home/way-back.js";
import { newId, post } from "../shell/api.js";
import { Frame } from "../shell/frame.js";
import { remember } from "../shell/memory.js";
import { html } from "../shell/ui.js";
import { listOf, personAt } from "../table/who.js";

/** @import { Seat, View } from "../shell/types.js" */

/** A second person sits opposite the first. @type {Seat[]} */
const SEATING_ORDER = ["S", "N", "W", "E"];

/** @param {View} view */
export const freeSeats = (view) => SEATING_ORDER.filter((seat) => !personAt(view, seat));

/**
 * Enters the room, and takes a free seat so that nobody is left out for not knowing to.
 * @param {import("../table/live/session.js").Session} session @param {string} name
 */
export async function enter(session, name) {
  /** @param {object} action @returns {Promise<View>} */
  const act = (action) => post(`${session.path}/actions`, { id: newId(), ...action });
  const view = await act({ type: "join", name });
  remember("name", name);
  if (view.seat || view.phase === "playing") return;
  // Another newcomer may get to a seat first; then the next is tried.
  for (const seat of freeSeats(view)) {
    if (await act({ type: "sit", seat }).catch(() => null)) return;
  }
}

/** @param {{session: import("../table/live/session.js").Session, view: View, onWatch: () => void}} props */
export function Door({ session, view, onWatch }) {
  const { people, phase } = view;
  const here = people.length ? `${listOf(people)} ${people.length > 1 ? "are" : "is"} here.` : "";
  const underWay = phase === "playing" && freeSeats(view).length > 0;
  return html`
    <${Frame} title="Join the table" paper narrow>
      <h1>You are invited to Whist</h1>
      <p>${here} ${underWay && "A hand is under way. You can take a seat when it is over."}</p>
      <${AskName} button="Join" onAnswer=${(/** @type {string} */ name) => enter(session, name)} />
      <div class="buttons">
        <button class="button" onClick=${onWatch}>Just watch</button>
        ${people.some(({ seat }) => seat) && html`<${WayBack} table=${view.id} />`}
      </div>
    <//>`;
}
