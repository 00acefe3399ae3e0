/** Who the table is waiting for, and what can be done about it. */

import { inSentence, listOf } from "../cloth/who.js";
import { classes, html } from "../shell/ui.js";
import { commentary, yourTurn } from "../table/commentary.js";
import { myself, promisedSeat } from "../table/company.js";
import { nextLabel } from "../table/results/next-steps.js";
import { isFinished } from "../table/scene.js";
import { changesDue, makesRoom } from "./cutting-in.js";
import { onDevice } from "./device/sharers.js";
import { isOut, promise } from "./seat-words.js";

/**
 * @import { Action, Person, View } from "../shell/types.js"
 * @import { Remark } from "../table/commentary.js"
 * @import { Scene } from "../table/scene.js"
 * @typedef {{label?: string, action?: Action, onClick?: () => void}} Way
 * @typedef {Remark & Way & {quiet?: boolean, others?: Way[]}} HoldUp
 *   What to say, and a way on. A quiet way is not the one that the table is waiting for.
 */

const HERE = { type: /** @type {const} */ ("here") };
export const TAKE_OVER = {
  label: "Take over as host",
  action: { type: /** @type {const} */ ("take_over") },
};

/** @param {Person} person */
export const standInFor = ({ seat }) => ({
  label: "Let the computer stand in",
  action: { type: /** @type {const} */ ("stand_in"), seat },
});

/** @param {View} view @param {Person} person */
export const mayStandInFor = (view, { seat }) =>
  seat !== null && view.offers.stand_in.includes(seat);

/** The other people who hold up the play. @param {Scene} scene @param {View} latest */
function awaited({ turn, result }, latest) {
  const own = onDevice(latest);
  const others = latest.people.filter((it) => it.seat && !it.stand_in && !own.includes(it));
  if (!result) return others.filter(({ seat }) => seat === turn && seat === latest.turn);
  if (latest.phase === "playing" || !own.some(({ ready }) => ready)) return [];
  if (latest.leisure) return latest.people.filter(({ id }) => latest.waiting_for.includes(id));
  const unready = others.filter(({ seat, ready }) => seat && !ready && !isOut(latest, seat));
  const staying = unready.filter((person) => !makesRoom(latest, person));
  return staying.length ? staying : unready;
}

/** @param {Person} person */
const absence = ({ name, away }) => `${inSentence(name)} ${away ? "is" : "seems to be"} away.`;

/** Someone who has been idle needs telling what to do, more than anyone. @param {Scene} scene @returns {Remark} */
function reminder(scene) {
  if (scene.moves.length) {
    const { head, text } = yourTurn(scene);
    return { head: `Still ${head.toLowerCase()}`, text };
  }
  const text =
    scene.result && scene.view.seat && !changesDue(scene.view).length
      ? `Press ${nextLabel(scene.view)} to play on.`
      : "The table is waiting for you.";
  return { head: "Are you there?", text };
}

/**
 * When the table is waiting for the person themselves, or has gone on without them.
 * @param {Scene} scene @param {View} view @returns {HoldUp | null}
 */
function ownHoldUp(scene, view) {
  const me = myself(view);
  if (me?.stand_in) {
    const head = "The computer is playing for you.";
    return { head, text: "", label: "Take my seat back", action: HERE };
  }
  const absent = onDevice(view).find(({ stand_in }) => stand_in);
  if (absent) {
    const head = `The computer is playing for ${inSentence(absent.name)}.`;
    return { head, text: "", label: "Take the seat back", action: HERE };
  }
  if (!me || !view.idle.includes(me.id) || makesRoom(view, me)) return null;
  return { ...reminder(scene), label: "I’m here", action: HERE, quiet: true };
}

/** @param {View} view @returns {HoldUp | null} */
export function hostHoldUp(view) {
  const host = view.people.find((person) => person.host);
  if (!host || !view.offers.take_over) return null;
  return { head: absence(host), text: "The table needs a host.", ...TAKE_OVER };
}

/** @param {Scene} scene @param {View} latest @returns {HoldUp | null} */
export function holdUp(scene, latest) {
  const own = ownHoldUp(scene, latest);
  if (own) return own;
  const people = awaited(scene, latest);
  const absent = people.find(({ id, away }) => away || latest.idle.includes(id));
  if (absent && latest.leisure && !scene.result) {
    return {
      head: commentary(scene).head,
      text: "The table will wait, and you can come back later.",
    };
  }
  if (absent && !latest.leisure) {
    const way = mayStandInFor(latest, absent) && standInFor(absent);
    return { head: absence(absent), text: "", ...way };
  }
  if (scene.result && people.length) return { head: "", text: `Waiting for ${listOf(people)}.` };
  const promised = scene.result && promisedSeat(latest);
  if (promised) return { head: "", text: promise(latest, promised) };
  if (latest.removed && !scene.result) {
    return { head: "", text: "The host has removed you from the table. You can still watch." };
  }
  // Only once the game is over is there anything that the host alone can do.
  return scene.wonBy.length ? hostHoldUp(latest) : null;
}

/** Why it is someone's turn, though the game is over. @param {Scene} scene @param {View} latest @returns {Remark | null} */
export function rematchWanted(scene, latest) {
  const isAsked = onDevice(latest).some(({ id }) => latest.waiting_for.includes(id));
  const keen = latest.people.filter(({ ready }) => ready);
  if (!scene.result || !isFinished(latest) || !isAsked || !keen.length) return null;
  const head = `${listOf(keen)} ${keen.length > 1 ? "want" : "wants"} a rematch.`;
  return { head, text: commentary(scene).text };
}

/** @param {{session: import("../table/live/session.js").Session, holdUp: HoldUp | null}} props */
export function WayOn({ session, holdUp }) {
  /** @param {Way} way @param {boolean} primary */
  const button = ({ label, action, onClick = action && (() => session.send(action)) }, primary) =>
    onClick &&
    html`<button key=${label} class=${classes("button", primary && "primary")}
      onClick=${onClick}>${label}</button>`;
  if (!holdUp) return null;
  const { quiet, others } = holdUp;
  if (!others) return button(holdUp, !quiet);
  return html`<span class="either">${button(holdUp, true)}${others.map((way) => button(way, false))}</span>`;
}
