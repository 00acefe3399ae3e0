import { CardBack } from "../../cards/card.js";
import { leftOf, SEAT_NAMES } from "../../cards/names.js";
import { classes, html } from "../../shell/ui.js";
import { placeOf } from "../scene.js";
import { fullNameOf, personAt } from "../who.js";

/** @import { Seat as SeatName, View } from "../../shell/types.js" */

/** The few words under a name. @param {{view: View, seat: SeatName}} props */
function Roles({ view, seat }) {
  const person = personAt(view, seat);
  const partner = view.seat && seat === leftOf(view.seat, 2);
  const away = person?.away && seat !== view.seat;
  const computer = view.mode === "friends" && !person && !partner;
  const absence = person?.stand_in ? "stand-in" : away && "away";
  const words = [partner && "partner", absence, computer && "computer"].filter(Boolean);
  return html`
    <span class="roles">
      ${words.map((word) => html` <small>${word}</small>`)}
      ${person && !words.length && html`<small class="compass">${SEAT_NAMES[seat]}</small>`}
      ${seat === view.dealer && html` <small class="dealer">dealer</small>`}
    </span>`;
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
  return html`
    <div class=${classes("seat", placeOf(view, seat), turn === seat && "on-turn", away && "away")}
      data-seat=${seat}>
      ${seat !== view.seat && html`<div class="backs" aria-hidden="true">${backs}</div>`}
      <p class="plate">
        <b dir="auto">${fullNameOf(view, seat)}</b> <${Roles} view=${view} seat=${seat} />
      </p>
    </div>`;
}
