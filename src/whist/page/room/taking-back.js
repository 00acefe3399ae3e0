/** Asking friends whether a move may be taken back, and their answer. */
import { cardName } from "../cards/names.js";
import { movesAmong } from "../cloth/scene.js";
import { does, listOf, nameOf } from "../cloth/who.js";
import { useMemo } from "../shell/ui.js";
import { commentary } from "../table/commentary.js";
import { onDevice } from "./device/sharers.js";

/**
 * @import { View } from "../shell/types.js"
 * @import { Scene } from "../table/scene.js"
 * @import { HoldUp } from "./waiting.js"
 * @typedef {NonNullable<View["appeal"]>} Appeal
 */

/** By a step's type. A discard's card is never named. @type {Record<string, string>} */
const MOVES = { bid: "a bid", named: "a call", discarded: "the discards", knocked: "a knock" };

/** @param {View} view @param {Appeal} appeal */
function theMove({ timeline }, appeal) {
  const { type, move, card = "" } = movesAmong(timeline)[appeal.moves_made];
  if (type === "played") return `the ${cardName(card)}`;
  return move === "pass" ? "a pass" : (MOVES[type] ?? "a move");
}

/** On a shared device everyone has their name. @param {View} view @returns {View} */
const forNames = (view) => (view.companions.length ? { ...view, seat: null } : view);

/** @param {View} view @param {Appeal} appeal @returns {HoldUp} */
function question(view, appeal) {
  const own = onDevice(view);
  const asked = view.people.filter(({ id }) => appeal.yet_to_answer.includes(id));
  const asker = own.find(({ seat }) => seat === appeal.seat);
  const answerer = asked.find((person) => own.includes(person));
  /** @param {string} label @param {boolean} agree @param {number} as */
  const way = (label, agree, as) => ({
    label,
    action: { type: /** @type {const} */ ("answer"), agree, appeal: appeal.id, as },
  });
  const head = `${does(forNames(view), appeal.seat, "ask")} to take back ${theMove(view, appeal)}.`;
  if (answerer) {
    const otherwise = way("Refuse", false, answerer.id);
    return { head, text: "", ...way("Allow", true, answerer.id), otherwise };
  }
  const text = `Waiting for ${listOf(asked)}.`;
  return asker
    ? { head, text, ...way("Never mind", false, asker.id), quiet: true }
    : { head, text };
}

/** How it ended, or "" if that concerns nobody here. @param {View} view @param {Appeal} appeal */
export function verdict(view, { seat, outcome, ended_by }) {
  const named = forNames(view);
  if (outcome === "agreed") return `${does(named, seat, "take")} a move back.`;
  if (outcome === "refused") return `${nameOf(named, ended_by ?? "")} said no, so the move stands.`;
  const isOwn = onDevice(view).some((person) => person.seat === seat);
  return outcome === "lapsed" && isOwn ? "Play went on, so the move stands." : "";
}

/**
 * The open question, or for a moment its answer, before whatever the status box would say.
 * @param {Scene} scene @param {View} latest @returns {HoldUp | null}
 */
export function useAppeal(scene, latest) {
  const { appeal, moves_made, seats } = latest;
  const stage = `${appeal?.id} ${appeal?.outcome}`;
  const onArrival = useMemo(() => stage, []);
  const endedAt = useMemo(() => moves_made, [stage]);
  if (!appeal || scene.result) return null;
  if (appeal.outcome === "open") return question(latest, appeal);
  // It lapses at somebody's move, which the computer's may follow at once.
  const isFresh = moves_made - endedAt < (appeal.outcome === "lapsed" ? seats.length : 1);
  const head = isFresh && stage !== onArrival && verdict(latest, appeal);
  if (!head) return null;
  const usual = commentary(scene);
  return { head, text: usual.head || usual.text };
}

/** Whoever on this device moved last, if they may ask to take that back. @param {View} view */
export function lastToMove(view) {
  const own = [view, ...view.companions];
  const movers = movesAmong(view.timeline).flatMap(({ seat }) =>
    own.filter((person) => person.seat === seat),
  );
  const last = movers.at(-1);
  return last?.can.includes("ask_to_take_back") ? last.me : null;
}
