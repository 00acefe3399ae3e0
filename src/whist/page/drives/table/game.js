/** How classic Whist differs at a drive: there is no book and no game to win, only tricks. */
import { count } from "../../cards/names.js";
import { inSentence, pairOf, partnerOf, seatName, sidesOf } from "../../cloth/who.js";
import { html } from "../../shell/ui.js";
import { theTrumps } from "../../table/commentary.js";
import { personAt } from "../../table/company.js";

/**
 * @import { GamePage, Scene } from "../../games/types.js"
 * @import { api, View } from "../../shell/types.js"
 * @import { DriveView } from "../types.js"
 */

/** "Ann", or "North, the computer". Nothing for someone who watches. @param {View} view */
function partnerIn(view) {
  const seat = view.seat && partnerOf(view, view.seat);
  if (!seat) return null;
  const person = personAt(view, seat);
  return person ? inSentence(person.name) : `${seatName(seat)}, the computer`;
}

/** On the cloth until the first card. @param {{scene: Scene}} props */
function Middle({ scene }) {
  const partner = partnerIn(scene.view);
  if (!partner || scene.taken.length) return null;
  return html`
    <p class="drive-placard paper">Your partner is <b>${partner}</b> ${theTrumps(scene)}</p>`;
}

/** The same, as the first line of the chat, where it stays. @param {Scene} scene */
export function bulletin(scene) {
  const partner = partnerIn(scene.view);
  return partner ? [{ id: 0, text: `Your partner is ${partner}.` }] : [];
}

/** @param {GamePage} whist @param {DriveView} drive @param {api.AtDrive} at @returns {GamePage} */
export const atADrive = (whist, drive, at) => ({
  ...whist,
  Middle,
  scoreBar: ({ tricks }) => ({ figures: [{ label: "Tricks", of: (side) => tricks[side] }] }),
  ending({ view }, { tricks }) {
    const [ours, theirs] = sidesOf(view);
    const sealed = "This deal stays secret until every table has finished it.";
    return {
      headline: `${pairOf(view, ours)} took ${count(tricks[ours], "trick")}`,
      remark: `${pairOf(view, theirs)} took ${tricks[theirs] ? `the other ${tricks[theirs]}` : "none"}.`,
      figures: [{ label: "Tricks", of: (side) => tricks[side] }],
      note: at.sealed ? sealed : `Hand ${at.hand} of ${drive.hands}, at table ${at.table}.`,
    };
  },
});
