/** The table's cloth, with what only a table has: its people, its deal number and its result. */
import { SEAT_NAMES } from "../../cards/names.js";
import { Cloth } from "../../cloth/cloth.js";
import { leaverAt, partnerOf } from "../../cloth/who.js";
import { html } from "../../shell/ui.js";
import { personAt } from "../company.js";
import { grouped, READABLE_DIGITS, sealShown, shownNumber } from "../deal-number.js";
import { engineAt } from "../engines.js";

/** @import { Scene } from "../../games/types.js" */

/** @param {{scene: Scene, onClick: () => void}} props */
function DealLabel({ scene, onClick }) {
  const number = shownNumber(scene);
  if (!number && !sealShown(scene.view, scene.view.deal_hash)) return null;
  const readable = number && number.length <= READABLE_DIGITS;
  const short = readable && html`Deal <span>${grouped(number)}</span>`;
  return html`
    <button class="deal-label" onClick=${onClick}>
      ${short || (number ? "Deal number" : "Sealed deal")}
    </button>`;
}

/** What sort of hand this is, when it is not simply one of a game. @param {Scene} scene */
function occasion(scene) {
  const { game, view } = scene;
  if (view.kind === "practice") return "Practice";
  if (view.series) {
    const name = view.kind === "daily" ? "Deal of the day" : "Challenge";
    return `${name}: ${view.hand_number} of ${view.series.hands}`;
  }
  if (!view.seat) return "You are watching";
  return game.occasion?.(scene) ?? "";
}

/** @param {Scene} scene @param {string} seat @returns {import("../../cloth/types.js").Sitter} */
function sitterAt(scene, seat) {
  const { view } = scene;
  const [person, engine] = [personAt(view, seat), engineAt(scene, seat)];
  const friends = view.mode === "friends";
  if (leaverAt(view, seat)) return { words: ["gone"] };
  if (!person) {
    const partner = view.seat && seat === partnerOf(view, view.seat);
    return { engine, words: friends && !partner && !engine ? ["computer"] : [] };
  }
  const away = person.away && seat !== view.seat;
  return {
    // On a shared device, "You" would not say whose cards these are.
    name: view.companions?.length ? person.name : "",
    words: person.stand_in ? ["stand-in"] : away ? ["away"] : [],
    away,
    compass: seat in SEAT_NAMES,
  };
}

/**
 * `Result` takes the cloth's place when the hand is over.
 * @param {{scene: Scene, turn?: import("./turn.js").Turn, onTap: () => void, onDeal: () => void,
 *   Result?: unknown}} props
 */
export const Felt = ({ scene, turn, onTap, onDeal, Result }) => html`
  <div class="felt">
    ${
      scene.result
        ? html`<${Result} scene=${scene} row=${scene.result} />`
        : html`<${Cloth} key=${scene.view.hand_number} scene=${scene} turn=${turn} onTap=${onTap}
            occasion=${occasion(scene)} sitterAt=${(/** @type {string} */ seat) => sitterAt(scene, seat)} />`
    }
    <${DealLabel} scene=${scene} onClick=${onDeal} />
  </div>`;
