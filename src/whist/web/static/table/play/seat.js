import { CardBack } from "../../cards/card.js";
import { leftOf, SEAT_NAMES } from "../../cards/names.js";
import { classes, html } from "../../shell/ui.js";
import { placeOf } from "../scene.js";
import { nameOf, personAt } from "../who.js";

/** @import { Seat as SeatName, View } from "../../shell/types.js" */

/** The few words under a name. @param {View} view @param {SeatName} seat */
function aboutSeat(view, seat) {
  const person = personAt(view, seat);
  if (person?.stand_in) return "stand-in";
  if (person?.away && seat !== view.seat) return "away";
  if (view.seat && seat === leftOf(view.seat, 2)) return "partner";
  if (view.mode === "friends" && !person) return "computer";
  return person ? SEAT_NAMES[seat] : "";
}

/** A player's name, and the backs of their cards. @param {{scene: import("../scene.js").Scene, seat: SeatName}} props */
export function Seat({ scene, seat }) {
  const { view, plays, turn, turnedUp } = scene;
  const deals = seat === view.dealer;
  const held = 13 - plays.filter((play) => play.seat === seat).length - (deals && turnedUp ? 1 : 0);
  const backs = Array.from(
    { length: held },
    (_, index) => html`<span style=${{ "--turn": index - (held - 1) / 2 }}><${CardBack} /></span>`,
  );
  const away = seat !== view.seat && personAt(view, seat)?.away;
  const about = aboutSeat(view, seat);
  return html`
    <div class=${classes("seat", placeOf(view, seat), turn === seat && "on-turn", away && "away")}
      data-seat=${seat}>
      ${seat !== view.seat && html`<div class="backs" aria-hidden="true">${backs}</div>`}
      <p class="plate">
        <b>${nameOf(view, seat)}</b>
        ${about && html` <small>${about}</small>`}
        ${deals && html` <small class="dealer">dealer</small>`}
      </p>
    </div>`;
}
