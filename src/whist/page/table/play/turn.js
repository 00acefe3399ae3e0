import { count } from "../../cards/names.js";
import { paced } from "../../cloth/motion.js";
import { askAgain, onlyRaises } from "../../cloth/twice.js";
import { settings } from "../../settings/store.js";
import { messageOf, post } from "../../shell/api.js";
import { useEffect, useLayoutEffect, useMemo, useState } from "../../shell/ui.js";
import { hintRemark, mustFollow } from "../commentary.js";
import { DOUBLE_TAP_MS } from "../live/session.js";
import { sceneOf } from "../scene.js";

/**
 * @import { Remark } from "../commentary.js"
 * @import { Session } from "../live/session.js"
 * @import { Hint } from "../../shell/types.js"
 * @import { Scene } from "../scene.js"
 * @typedef {{position?: string, notice?: Remark, hinted?: string, raised?: string,
 *   picked?: string[]}} Marks `hinted` is a move.
 * @typedef {ReturnType<typeof useTurn>} Turn
 */

const LONE_CARD_MS = 700;
const IN_PASSING_MS = 12_000;
const NOTICEABLE_MS = 600;

/**
 * One move is named: the tip's, unless one that no tip covers is clearly better. A move that is
 * forced follows no tip. Of cards to be picked, all are.
 * @param {Scene} scene @param {Hint} hint @returns {Marks}
 */
function hintMarks(scene, hint) {
  const advice = scene.moves.length > 1 ? (hint.best ?? hint) : { ...hint, tip: null };
  const picking = scene.game.picking?.(scene);
  const picked = picking
    ? scene.hand.filter((card) => [hint.move, ...hint.then].includes(picking.moveOf(card)))
    : undefined;
  return { notice: hintRemark(scene, advice), hinted: advice.move, raised: undefined, picked };
}

/** Whether only the gathering of this trick stands before the person's lead. @param {Scene} scene */
const leadsNext = ({ won, steps, view }) =>
  won !== undefined && steps.length + 1 === view.timeline.length && view.legal.length > 0;

/** @param {Scene} scene */
const atTheLead = (scene) => sceneOf({ ...scene, stage: "playing", told: scene.steps.length + 1 });

/** The card that the person has led, while it waits for the last trick to be gathered. @param {Scene} scene */
function ledAlready({ view, steps }) {
  const next = view.timeline.slice(steps.length).find(({ type }) => type !== "won");
  return next?.type === "played" && next.seat === view.seat ? next.card : undefined;
}

/**
 * Notes a tap, and says whether it came after a moment's quiet in this position. If not, it is the
 * second half of a double tap, or one of a run that was meant to hurry the play.
 * @param {string} position
 */
function useSettling(position) {
  const stirred = useMemo(() => ({ at: performance.now() }), [position]);
  return () => {
    const quiet = performance.now() - stirred.at;
    stirred.at += quiet;
    return quiet > DOUBLE_TAP_MS;
  };
}

/**
 * What the person does on their turn. A notice, a hint, and a raised or picked card last until the
 * table changes.
 * @param {Session} session @param {Scene} scene
 */
export function useTurn(session, scene) {
  const { game, moves } = scene;
  // The person's lead may be tapped while the trick that they won is still on the table, unless
  // that waits for a tap, which may then land anywhere.
  const early = leadsNext(scene) && !session.trick?.waits;
  const { position, legal } = early ? atTheLead(scene) : scene;
  const isSettled = useSettling(position);
  const picking = moves.length ? game.picking?.(scene) : null;
  const [kept, setKept] = useState(/** @type {Marks} */ ({}));
  const marks = kept.position === position ? kept : {};
  const forced = picking?.forced;
  const { picked = forced?.cards ?? [] } = marks;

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

  /** @param {...string} chosen */
  function onMove(...chosen) {
    setKept({});
    session.move(...chosen);
  }

  /** @param {string} card @param {number} most */
  function pick(card, most) {
    const others = picked.filter((other) => other !== card);
    if (forced?.cards.includes(card)) tell(forced.why);
    else if (others.length === most) tell(`You have chosen ${most}. Tap one of them to keep it.`);
    else
      mark({
        picked: picked.includes(card) ? others : [...picked, card],
        notice: undefined,
        hinted: undefined,
      });
  }

  function confirm() {
    if (!picking) return;
    const lacking = picking.count - picked.length;
    if (lacking)
      tell(`First choose ${count(lacking, picked.length ? "more card" : "card")} from your hand.`);
    else onMove(...picked.map(picking.moveOf));
  }

  /** @param {string} card @param {boolean} [byKey] The key that plays is also the one that hurries. */
  function onCard(card, byKey) {
    const tooSoon = early && (byKey || !(isSettled() || marks.raised === card));
    if (picking) pick(card, picking.count);
    else if (!legal.length || tooSoon) session.tap();
    else if (!legal.includes(card)) mark({ notice: mustFollow(scene, card), raised: undefined });
    else if (onlyRaises(card, marks.raised)) mark({ notice: askAgain(card), raised: card });
    else onMove(card);
  }

  async function askHint() {
    const notice = { head: "", text: "Looking for a hint…" };
    const slow = setTimeout(() => mark({ notice }), NOTICEABLE_MS);
    try {
      mark(hintMarks(scene, await post(`${session.path}/hint`)));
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
  // Nor may a card that plays itself answer a friend who asks to take one back.
  const stays = session.tookBack || scene.view.appeal?.outcome === "open";
  const lone = settings.playLoneCard && moves.length === 1 && !stays && legal[0];
  useEffect(() => {
    if (!lone) return;
    let callOff = () => clearTimeout(timer);
    const timer = setTimeout(() => {
      const { speech } = session.pacer;
      if (speech) callOff = speech.afterSpeech(() => session.move(lone));
      else session.move(lone);
    }, paced(LONE_CARD_MS));
    return () => callOff();
  }, [lone, position]);

  return {
    ...marks,
    raised: marks.raised ?? ledAlready(scene),
    picking,
    picked: picking ? picked : undefined,
    onCard,
    onMove,
    confirm,
    ask: (/** @type {Remark | undefined} */ notice) => mark({ notice }),
    askHint,
    tell,
  };
}
