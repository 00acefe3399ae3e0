/** Who the table is waiting for, and what can be done about it. */
import { html } from "../shell/ui.js";
import { inSentence, listOf, myself } from "../table/who.js";

/**
 * @import { Action, Person, View } from "../shell/types.js"
 * @import { Remark } from "../table/commentary.js"
 * @import { Scene } from "../table/scene.js"
 * @typedef {Remark & {label?: string, action?: Action}} HoldUp What to say, and a way on.
 */

const HERE = { type: "here" };
export const TAKE_OVER = { label: "Take over as host", action: { type: "take_over" } };

/** @param {Person} person */
export const standInFor = ({ seat }) => ({
  label: "Let the computer stand in",
  action: { type: "stand_in", seat },
});

/** @param {View} view @param {Person} person */
export const mayStandInFor = (view, { seat }) =>
  seat !== null && view.offers.stand_in.includes(seat);

/** The other people who hold up the play. @param {Scene} scene @param {View} latest */
function awaited({ turn, result }, latest) {
  const others = latest.people.filter(
    ({ id, seat, stand_in }) => seat && !stand_in && id !== latest.me,
  );
  if (!result) return others.filter(({ seat }) => seat === turn && seat === latest.turn);
  const waiting = latest.phase !== "playing" && myself(latest)?.ready;
  return waiting ? others.filter(({ ready }) => !ready) : [];
}

/** @param {Person} person */
const absence = ({ name, away }) => `${inSentence(name)} ${away ? "is" : "seems to be"} away.`;

/** When the table is waiting for the person themselves, or has gone on without them. @param {View} view @returns {HoldUp | null} */
function ownHoldUp(view) {
  const me = myself(view);
  if (me?.stand_in) {
    const head = "The computer is playing for you.";
    return { head, text: "", label: "Take my seat back", action: HERE };
  }
  if (!me || !view.idle.includes(me.id)) return null;
  const head = view.legal.length ? "Your turn." : "Are you there?";
  return { head, text: "The table is waiting for you.", label: "I’m here", action: HERE };
}

/** @param {View} view @returns {HoldUp | null} */
export function hostHoldUp(view) {
  const host = view.people.find((person) => person.host);
  if (!host || !view.offers.take_over) return null;
  return { head: absence(host), text: "The table needs a host.", ...TAKE_OVER };
}

/** @param {Scene} scene @param {View} latest @returns {HoldUp | null} */
export function holdUp(scene, latest) {
  const own = ownHoldUp(latest);
  if (own) return own;
  const people = awaited(scene, latest);
  const absent = people.find(({ id, away }) => away || latest.idle.includes(id));
  if (absent) {
    const way = mayStandInFor(latest, absent) && standInFor(absent);
    return { head: absence(absent), text: "", ...way };
  }
  if (scene.result && people.length) return { head: "", text: `Waiting for ${listOf(people)}.` };
  if (latest.removed && !scene.result) {
    return { head: "", text: "The host has removed you from the table. You can still watch." };
  }
  // Only once the game is over is there anything that the host alone can do.
  return scene.winner ? hostHoldUp(latest) : null;
}

/** @param {{session: import("../table/live/session.js").Session, holdUp: HoldUp | null}} props */
export function WayOn({ session, holdUp }) {
  const action = holdUp?.action;
  if (!action) return null;
  return html`
    <button class="button primary" onClick=${() => session.send(action)}>${holdUp.label}</button>`;
}
