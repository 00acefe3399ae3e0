/** Where a drive stands for the person who plays in it. */
import { navigate } from "../../shell/navigation.js";
import { useLayoutEffect, useRef } from "../../shell/ui.js";
import { inAList } from "../words.js";

/** @import { CardLine, DriveAction, DriveView } from "../types.js" */

/** Their line for a hand, if they have a part in it. @param {DriveView} view */
export const lineOf = (view, hand = view.hand) => view.me?.card.find((it) => it.hand === hand);

/** The table on a screen at which they should now be playing, if any. @param {DriveView} view */
export function tableDue(view) {
  const { phase, me, table } = view;
  const present = me?.status === "playing" && !me.absent;
  return phase === "playing" && present && lineOf(view)?.tricks === null ? table : null;
}

/** Whether the computer plays for them, until they say that they are back. @param {DriveView} view */
export const isStoodInFor = ({ phase, me }) =>
  phase === "playing" && me?.status === "playing" && me.absent;

/**
 * The last action of a type that the server has yet to answer.
 * @template {DriveAction["type"]} Type
 * @param {import("../session.js").DriveSession} session @param {Type} type
 */
export const onItsWay = (session, type) =>
  /** @type {(DriveAction & {type: Type}) | undefined} */ (
    session.outbox.pending.filter((action) => action.type === type).at(-1)
  );

/** A name for use in a sentence. @param {string | null} name */
export const called = (name) => inAList([name ?? "the computer"]);

/** "Ann and the computer". @param {CardLine} line */
export const opponentsOf = ({ opponents }) =>
  opponents.some(Boolean) ? opponents.map(called).join(" and ") : called(null);

/** @param {DriveView} view */
export const isLastHand = ({ hand, hands }) => hand === hands;

/** For an official too, whose usual page is the desk. @param {string} id */
export const toPlayersPage = (id) => navigate(`/drive/${id}/play`, { replace: true });

/** From the desk, a traveller or another's table, takes the person to their own when a hand begins. @param {DriveView | null} view */
export function useCallToTable(view) {
  const known = useRef(view?.hand);
  useLayoutEffect(() => {
    if (view && view.hand > (known.current ?? view.hand) && tableDue(view)) toPlayersPage(view.id);
    known.current = view?.hand;
  }, [view?.hand]);
}
