/** Asking friends whether a move may be taken back, and their answer. */
import { cardName } from "../cards/names.js";
import { movesAmong } from "../cloth/scene.js";
import { does, inSentence, listOf, nameOf } from "../cloth/who.js";
import { useMemo } from "../shell/ui.js";
import { othersTurn, yourTurn } from "../table/commentary.js";
import { nextToMove, onDevice } from "./device/sharers.js";

/**
 * @import { Person, View } from "../shell/types.js"
 * @import { TableProps } from "../table/table.js"
 * @import { HoldUp } from "./waiting.js"
 * @typedef {NonNullable<View["appeal"]>} Appeal
 */

/** Any other is a card. @type {Record<string, string>} */
const MOVES = {
  bid: "a bid",
  pass: "a pass",
  trump: "the choice of trumps",
  direction: "the choice of direction",
  discard: "the discards",
  knock: "a knock",
};

const LAPSED = "Play went on, so the move stands.";

/** @param {Appeal} appeal */
const theMove = ({ what }) => MOVES[what] ?? `the ${cardName(what)}`;

/** On a shared device everyone has their name. @param {View} view @returns {View} */
const forNames = (view) => (view.companions.length ? { ...view, seat: null } : view);

/** @param {string} label @param {boolean} agree @param {Appeal} appeal @param {Person} person */
const answering = (label, agree, appeal, person) => ({
  label,
  action: { type: /** @type {const} */ ("answer"), agree, appeal: appeal.id, as: person.id },
});

/** A shared device asks whoever has it, by name, and never the asker. @param {TableProps} props @param {Appeal} appeal @returns {HoldUp} */
function question({ session, scene, latest: view }, appeal) {
  const own = onDevice(view);
  const asked = view.people.filter(({ id }) => appeal.yet_to_answer.includes(id));
  const askedHere = asked.filter((person) => own.includes(person));
  const holder = own.find(({ id }) => id === scene.view.me) ?? nextToMove(view);
  const asker = own.find(({ seat }) => seat === appeal.seat);
  const withdrawal = asker ? [answering("Never mind", false, appeal, asker)] : [];
  const head = `${does(forNames(view), appeal.seat, "ask")} to take back ${theMove(appeal)}.`;
  if (holder && askedHere.includes(holder)) {
    const text = own.length > 1 ? `${inSentence(holder.name)}, do you allow it?` : "";
    // The status box has no room for a third button.
    const isCovered = scene.view.me === null;
    const others = [answering("Refuse", false, appeal, holder), ...(isCovered ? withdrawal : [])];
    return { head, text, ...answering("Allow", true, appeal, holder), others };
  }
  if (askedHere.length) {
    const advice = `To take it back, ask ${listOf(askedHere)}.`;
    const onClick = () => session.device?.cover();
    return { head: advice, text: "", label: "Hand over", onClick, others: withdrawal };
  }
  const isOnTurn = own.some(({ seat }) => seat === view.turn);
  const text = `Waiting for ${listOf(asked)}.${isOnTurn ? " Playing on cancels it." : ""}`;
  return { head, text, ...withdrawal[0], quiet: true };
}

/** How it ended, or "" if that concerns nobody here. @param {View} view @param {Appeal} appeal */
function verdict(view, appeal) {
  const { seat, outcome, ended_by } = appeal;
  const named = forNames(view);
  if (outcome === "agreed") return `${does(named, seat, "take")} back ${theMove(appeal)}.`;
  if (outcome === "refused") return `${nameOf(named, ended_by ?? "")} said no, so the move stands.`;
  const isOwn = onDevice(view).some((person) => person.seat === seat);
  return outcome === "lapsed" && isOwn ? LAPSED : "";
}

/** The request and its answer, for someone who was away. @param {View} view @param {Appeal} appeal */
export function retold(view, appeal) {
  const asking = `${nameOf(forNames(view), appeal.seat)} asked to take back ${theMove(appeal)}`;
  if (appeal.outcome === "agreed") return `${asking}, and that was allowed.`;
  return `${asking}. ${verdict(view, appeal) || LAPSED}`;
}

/**
 * The open question, or for a moment its answer and whose turn it now is.
 * @param {TableProps} props @returns {HoldUp | null}
 */
export function useAppeal(props) {
  const { scene, latest } = props;
  const { appeal, moves_made, seats } = latest;
  const stage = `${appeal?.id} ${appeal?.outcome}`;
  const onArrival = useMemo(() => stage, []);
  const endedAt = useMemo(() => moves_made, [stage]);
  if (!appeal || scene.result) return null;
  if (appeal.outcome === "open") return question(props, appeal);
  // It lapses at somebody's move, which the computer's may follow at once.
  const isFresh = moves_made - endedAt < (appeal.outcome === "lapsed" ? seats.length : 1);
  const head = isFresh && stage !== onArrival && verdict(latest, appeal);
  return head ? { head, text: (scene.moves.length ? yourTurn : othersTurn)(scene).head } : null;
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
