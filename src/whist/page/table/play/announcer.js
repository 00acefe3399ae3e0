import { cardName } from "../../cards/names.js";
import { useTitle } from "../../shell/frame.js";
import { html, useLayoutEffect, useRef, useState } from "../../shell/ui.js";
import { theDeal, trickWon, yourTurn } from "../commentary.js";
import { headline, resultRemark } from "../results/words.js";
import { does, sidesOf } from "../who.js";
import { sounds } from "./sound.js";

/**
 * @import { Remark } from "../commentary.js"
 * @import { Scene } from "../scene.js"
 */

const KEPT_LINES = 8;

/** @param {Remark | null | undefined} remark */
const spoken = (remark) =>
  remark ? [remark.head, remark.tip?.name, remark.text].filter(Boolean).join(" ") : "";

/**
 * Says every card, trick and turn to a screen reader, and marks them by sound and in the tab's title.
 * @param {{scene: Scene, notice?: Remark}} props
 */
export function Announcer({ scene, notice }) {
  const { view, stage, trick, result, winner } = scene;
  const [lines, setLines] = useState(/** @type {{key: number, text: string}[]} */ ([]));
  const said = useRef(0);

  /** Says `text` whenever it changes. @param {string} text @param {unknown} [sound] */
  function useSaying(text, sound) {
    useLayoutEffect(() => {
      if (!text) return;
      const line = { key: said.current++, text };
      setLines((earlier) => [...earlier.slice(1 - KEPT_LINES), line]);
      if (typeof sound === "function") sound();
    }, [text]);
  }

  const last = trick.at(-1);
  const mine = scene.legal.length > 0;
  const ending = winner === sidesOf(view)[0] ? sounds.gameWon : sounds.gameLost;
  useSaying(stage === "turning" ? spoken(theDeal(scene)) : "");
  useSaying(
    last ? `${does(view, last.seat, "play")} the ${cardName(last.card)}.` : "",
    sounds.card,
  );
  useSaying(spoken(trickWon(scene)));
  useSaying(mine ? spoken(yourTurn(scene)) : "", view.mode === "friends" && sounds.yourTurn);
  useSaying(
    result ? `${headline(view, result)}. ${resultRemark(view, result).text}` : "",
    winner && ending,
  );
  useSaying(spoken(notice));
  useTitle(mine ? "Your turn" : "");

  return html`
    <div class="unseen" role="log" aria-live="polite" aria-label="The play">
      ${lines.map(({ key, text }) => html`<p key=${key}>${text}</p>`)}
    </div>`;
}
