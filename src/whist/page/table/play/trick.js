import { Card } from "../../cards/card.js";
import { sideOf } from "../../cards/names.js";
import { settings } from "../../settings/store.js";
import { classes, html, useLayoutEffect } from "../../shell/ui.js";
import { placeOf } from "../scene.js";
import { nameOf } from "../who.js";
import { gather, useTravel } from "./motion.js";

/**
 * @import { Play, Scene } from "../scene.js"
 * @import { Seat } from "../../shell/types.js"
 */

/** @param {{scene: Scene, play: Play}} props */
function PlayedCard({ scene, play: { seat, card } }) {
  const ref = useTravel(card, seat);
  const takenBy = scene.stage === "gathering" && scene.trickWinner;
  const wins = seat === scene.trickWinner;

  useLayoutEffect(() => {
    const sweep = takenBy && ref.current ? gather(ref.current, sideOf(takenBy)) : undefined;
    return () => sweep?.cancel();
  }, [takenBy]);

  return html`
    <div ref=${ref} class=${classes("laid played", placeOf(scene.view, seat), wins && "wins")}
      data-card=${card}>
      <span class="unseen">${nameOf(scene.view, seat)}:</span>
      <${Card} card=${card} bold=${settings.largeCards} />
      ${wins && html`<span class="ribbon">Wins</span>`}
    </div>`;
}

/** @param {{card: string, dealer: Seat, place: string, led: boolean}} props */
const TurnedCard = ({ card, dealer, place, led }) => html`
  <div ref=${useTravel(card, dealer)} class=${classes("laid turned", place, led && "drawn-back")}
    data-card=${card}>
    <${Card} card=${card} bold=${settings.largeCards} />
    <span class="ribbon">Turned up</span>
  </div>`;

/** The middle of the table: this trick's cards, and the turned card. @param {{scene: Scene}} props */
export function Trick({ scene }) {
  const { view, stage, trick, turnedUp } = scene;
  const place = stage === "turning" || !view.dealer ? "middle" : placeOf(view, view.dealer);
  return html`
    <div class="trick" role="group" aria-label="This trick">
      ${
        turnedUp &&
        html`<${TurnedCard} key=${place} card=${turnedUp} dealer=${view.dealer} place=${place}
          led=${trick.length > 0} />`
      }
      ${trick.map((play) => html`<${PlayedCard} key=${play.card} scene=${scene} play=${play} />`)}
    </div>`;
}
