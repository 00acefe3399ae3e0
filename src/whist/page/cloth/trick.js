import { Card, CardBack } from "../cards/card.js";
import { settings } from "../settings/store.js";
import { classes, html, useLayoutEffect } from "../shell/ui.js";
import { gather, useTravel } from "./motion.js";
import { placeOf } from "./places.js";
import { trickWord } from "./scene.js";
import { nameOf } from "./who.js";

/** @import { ClothScene as Scene, Marks } from "./types.js" */

/**
 * A card before a seat: of the trick, or one that the game shows there.
 * @param {{scene: Scene, seat: string, card: string | null, ribbon?: string, kind: string,
 *   sign?: unknown}} props
 */
function LaidCard({ scene, seat, card, ribbon, kind, sign }) {
  const ref = useTravel(card ?? seat, seat);
  const takenBy = scene.stage === "gathering" && scene.won?.side;
  const { name, style } = placeOf(scene, seat);
  const bold = settings.largeCards || Boolean(scene.hands);

  useLayoutEffect(() => {
    const sweep = takenBy && ref.current ? gather(ref.current, takenBy) : undefined;
    return () => sweep?.cancel();
  }, [takenBy]);

  return html`
    <div ref=${ref} class=${classes("laid", kind, name)} style=${style} data-card=${card}
      data-by=${seat}>
      <span class="unseen">${nameOf(scene.view, seat)}:</span>
      ${card ? html`<${Card} card=${card} bold=${bold} />` : html`<${CardBack} />`}
      ${sign}
      ${ribbon && html`<span class="ribbon">${ribbon}</span>`}
    </div>`;
}

/** @param {{card: string, dealer: string, place: string, led: boolean}} props */
const TurnedCard = ({ card, dealer, place, led }) => html`
  <div ref=${useTravel(card, dealer)} class=${classes("laid turned", place, led && "drawn-back")}
    data-card=${card}>
    <${Card} card=${card} bold=${settings.largeCards} />
    <span class="ribbon">Turned up</span>
  </div>`;

/** The turned card lies in the middle after the deal, and then before its owner, if it has one. @param {Scene} scene */
function turnedCard(scene) {
  const { game, view, stage, faceUp } = scene;
  if (stage === "turning") return faceUp && { card: faceUp, dealer: view.dealer, place: "middle" };
  const laid = !scene.hands && game.laidOut?.(scene);
  return laid && { card: laid.card, dealer: laid.seat, place: placeOf(scene, laid.seat).name };
}

/** The middle of the table: this trick's cards, and any others that lie there. @param {{scene: Scene, marks: Marks, led?: boolean}} props */
export function Trick({ scene, marks, led }) {
  const { game, trick, won } = scene;
  const turned = turnedCard(scene);
  return html`
    <div class="trick" role="group" aria-label="This ${trickWord(scene)}">
      ${turned && html`<${TurnedCard} key=${turned.place} ...${turned} led=${trick.length > 0} />`}
      ${game.shown?.(scene).map((each) => html`<${LaidCard} key=${each.card ?? each.seat} scene=${scene} ...${each} kind="shown" />`)}
      ${trick.map((play, place) => {
        const [wins, first, mark] = [play.seat === won?.seat, led && !place, marks[play.card]];
        return html`<${LaidCard} key=${play.card} scene=${scene} ...${play} sign=${mark?.sign}
          kind=${classes("played", wins && "wins", first && "first", mark?.class)}
          ribbon=${wins ? "Wins" : first && "Led"} />`;
      })}
    </div>`;
}
