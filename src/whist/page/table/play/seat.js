import { CardBack } from "../../cards/card.js";
import { SEAT_NAMES } from "../../cards/names.js";
import { classes, html } from "../../shell/ui.js";
import { engineAt } from "../engines.js";
import { fullNameOf, partnerOf, personAt, seatName } from "../who.js";
import { placeOf } from "./places.js";

/**
 * @import { Scene } from "../../games/types.js"
 * @import { Seat as SeatName, View } from "../../shell/types.js"
 */

/** The few words under a name. @param {{view: View, seat: SeatName, own: string[], engine?: string}} props */
function Roles({ view, seat, own, engine }) {
  const person = personAt(view, seat);
  const partner = view.seat && seat === partnerOf(view, view.seat);
  const away = person?.away && seat !== view.seat;
  const computer = view.mode === "friends" && !person && !partner && !engine;
  const absence = person?.stand_in ? "stand-in" : away && "away";
  // A point of the compass helps anyone; a seat's number, only among several friends.
  const several = view.mode === "friends" && view.seats.length > 2;
  const named = person && (several || seat in SEAT_NAMES);
  const words = [partner && "partner", absence, computer && "computer"].filter(Boolean);
  return html`
    <span class="roles">
      ${own.map((word) => html` <small class="state">${word}</small>`)}
      ${engine && !person && html` <small class="engine" title=${engine}>${engine}</small>`}
      ${words.map((word) => html` <small class=${word}>${word}</small>`)}
      ${named && !words.length && html`<small class="compass">${seatName(seat)}</small>`}
      ${seat === view.dealer && html` <small class="dealer">dealer</small>`}
    </span>`;
}

/** @param {{held: number}} props */
const Backs = ({ held }) => html`
  <div class="backs" aria-hidden="true">
    ${Array.from(
      { length: held },
      (_, index) =>
        html`<span style=${{ "--turn": index - (held - 1) / 2 }}><${CardBack} /></span>`,
    )}
  </div>`;

/** @param {{held: number}} props */
const Holding = ({ held }) =>
  html` <small class="holding"><${CardBack} />${held}<span> ${held === 1 ? "card" : "cards"}</span></small>`;

/** @param {{figures: [string, string | number][]}} props */
const Figures = ({ figures }) => html`
  <span class="figures">
    ${figures.map(([label, value]) => html` <small>${label} <strong>${value}</strong></small>`)}
  </span>`;

/** A player's name, what stands by it, and the backs of their cards. @param {{scene: Scene, seat: SeatName}} props */
export function Seat({ scene, seat }) {
  const { game, view, turn } = scene;
  const { figures = [], words = [], out = false, uncounted } = game.bySeat?.(scene, seat) ?? {};
  const held = scene.held[seat] - Number(game.laidOut?.(scene)?.seat === seat);
  const other = seat !== view.seat;
  const counted = other && !out && !uncounted && (game.bySeat || game.pack);
  const away = other && personAt(view, seat)?.away;
  const { name, style } = placeOf(scene, seat);
  // On a shared device, "You" would not say whose cards these are.
  const sharer = view.companions?.length && personAt(view, seat)?.name;
  return html`
    <div class=${classes("seat", name, turn === seat && "on-turn", away && "away", out && "out")}
      style=${style} data-seat=${seat}>
      ${other && game.piles && html`<${Backs} held=${held} />`}
      <p class=${classes("plate", counted && "counted")}>
        <b dir="auto">${sharer || fullNameOf(view, seat)}</b>${" "}
        ${figures.length > 0 && html`<${Figures} figures=${figures} />`}
        <${Roles} view=${view} seat=${seat} own=${words} engine=${engineAt(scene, seat)} />
        ${counted && html`<${Holding} held=${held} />`}
      </p>
    </div>`;
}
