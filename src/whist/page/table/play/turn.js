import { cardName } from "../../cards/names.js";
import { settings } from "../../settings/store.js";
import { messageOf, post } from "../../shell/api.js";
import { useEffect, useLayoutEffect, useState } from "../../shell/ui.js";
import { hintRemark, mustFollow } from "../commentary.js";
import { paced } from "../live/pacer.js";

/**
 * @import { Remark } from "../commentary.js"
 * @import { Session } from "../live/session.js"
 * @import { Scene } from "../scene.js"
 * @typedef {{position?: string, notice?: Remark, hinted?: string, raised?: string}} Marks
 */

const LONE_CARD_MS = 700;
const IN_PASSING_MS = 12_000;
const NOTICEABLE_MS = 600;

/**
 * What the person does on their turn. A notice, a hint and a raised card last until the cards on
 * the table change.
 * @param {Session} session @param {Scene} scene
 */
export function useTurn(session, scene) {
  const { position, legal } = scene;
  const [kept, setKept] = useState(/** @type {Marks} */ ({}));
  const marks = kept.position === position ? kept : {};

  /** @param {Marks} more */
  const mark = (more) => setKept({ ...marks, ...more, position });

  /** Says something in passing. @param {string} text */
  function tell(text) {
    const notice = { head: "", text };
    mark({ notice });
    const unsay = () =>
      setKept((now) => (now.notice === notice ? { ...now, notice: undefined } : now));
    setTimeout(unsay, IN_PASSING_MS);
  }

  /** @param {string} card */
  function onCard(card) {
    if (!legal.length) session.tap();
    else if (!legal.includes(card)) mark({ notice: mustFollow(scene, card), raised: undefined });
    else if (settings.tapTwice && marks.raised !== card) {
      const notice = { head: `The ${cardName(card)}?`, text: "Tap it again to play it." };
      mark({ notice, raised: card });
    } else {
      setKept({});
      session.play(card);
    }
  }

  async function askHint() {
    const notice = { head: "", text: "Looking for a hint…" };
    const slow = setTimeout(() => mark({ notice }), NOTICEABLE_MS);
    try {
      const hint = await post(`${session.path}/hint`);
      // One card is named: the tip's, unless a card that no tip covers is clearly better.
      // A card that is forced follows no tip.
      const advice = legal.length > 1 ? (hint.best ?? hint) : { ...hint, tip: null };
      mark({ notice: hintRemark(advice), hinted: advice.card, raised: undefined });
    } catch (error) {
      tell(messageOf(error));
    } finally {
      clearTimeout(slow);
    }
  }

  useLayoutEffect(() => {
    if (session.refusal) tell(session.refusal);
  }, [session.refusal]);

  // A card just taken back stays in the hand, or nobody could go back further than it.
  const lone = settings.playLoneCard && legal.length === 1 && !session.tookBack && legal[0];
  useEffect(() => {
    if (!lone) return;
    const timer = setTimeout(() => session.play(lone), paced(LONE_CARD_MS));
    return () => clearTimeout(timer);
  }, [lone, position]);

  return { ...marks, onCard, askHint, tell };
}
