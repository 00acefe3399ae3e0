/** Who the table is waiting for, and what the others can do about it. */
import { html } from "../shell/ui.js";
import { listOf, myself } from "../table/who.js";

/**
 * @import { View } from "../shell/types.js"
 * @import { Scene } from "../table/scene.js"
 */

/** The other people who hold up the play. @param {Scene} scene @param {View} latest */
function awaited({ turn, result }, latest) {
  const others = latest.people.filter(
    ({ id, seat, stand_in }) => seat && !stand_in && id !== latest.me,
  );
  if (!result) return others.filter(({ seat }) => seat === turn && seat === latest.turn);
  const waiting = latest.phase !== "playing" && myself(latest)?.ready;
  return waiting ? others.filter(({ ready }) => !ready) : [];
}

/** @param {Scene} scene @param {View} latest @returns {import("../table/commentary.js").Remark | null} */
export function waitingRemark(scene, latest) {
  const people = awaited(scene, latest);
  const away = people.find((person) => person.away);
  if (away) return { head: `${listOf([away])} is away.`, text: "" };
  if (scene.result && people.length) return { head: "", text: `Waiting for ${listOf(people)}.` };
  if (latest.removed && !scene.result) {
    return { head: "", text: "The host has removed you from the table. You can still watch." };
  }
  return null;
}

/** @param {import("../table/table.js").TableProps} props */
export function StandIn({ session, scene, latest }) {
  const away = awaited(scene, latest).find((person) => person.away);
  if (!away || !latest.seat) return null;
  return html`
    <button class="button primary" onClick=${() => session.send({ type: "stand_in", seat: away.seat })}>
      Let the computer stand in
    </button>`;
}
