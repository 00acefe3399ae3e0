/** With more people than seats: whose turn is next, and the buttons that say so. */

import { listOf } from "../cloth/who.js";
import { html } from "../shell/ui.js";
import { commentary } from "../table/commentary.js";
import { myself, promisedSeat } from "../table/company.js";
import { isFinished } from "../table/scene.js";
import { onDevice } from "./device/sharers.js";

/**
 * @import { Person, View } from "../shell/types.js"
 * @import { Remark } from "../table/commentary.js"
 * @import { TableProps } from "../table/table.js"
 * @typedef {View["cutting_in"]} Changes
 */

/** What is played between changes of seats. @param {View} view */
export const roundOfPlay = ({ rubber, rules }) =>
  rubber || ("rubber" in rules && rules.rubber) ? "rubber" : "game";

/** The changes that the next deal will make. @param {View} view */
export const changesDue = (view) => (isFinished(view) ? view.cutting_in : []);

/** @param {View} view @param {Person} person */
export const makesRoom = (view, { id }) => changesDue(view).some(({ replaces }) => replaces === id);

/** Whether someone is waiting for a turn at a full table. @param {View} view @param {Person} [person] */
export const isWaiting = (view, person) =>
  person !== undefined &&
  !person.seat &&
  !view.open_seats.length &&
  !promisedSeat(view, person.id) &&
  !view.watchers.includes(person.id);

/** Whether someone chose to watch, at a table that is now full. @param {View} view */
export const mayWaitForATurn = (view, person = view.me) =>
  !view.open_seats.length && view.watchers.some((id) => id === person);

/** "Eve and you". On a shared device everyone has their name. @param {View} view @param {number[]} ids */
function namesOf(view, ids) {
  const people = ids.flatMap((id) => view.people.filter((person) => person.id === id));
  const alone = !view.companions.length;
  return listOf(people.map(({ id, name }) => ({ name: alone && id === view.me ? "you" : name })));
}

/** @param {View} view @param {Changes} changes */
const coming = (view, changes) =>
  namesOf(
    view,
    changes.map(({ person }) => person),
  );

/** @param {View} view @param {Changes} changes */
const going = (view, changes) =>
  namesOf(
    view,
    changes.map(({ replaces }) => replaces),
  );

/** "Eve cuts in", "You and Fay cut in". @param {View} view @param {Changes} changes */
function whoCutsIn(view, changes) {
  const names = coming(view, changes).replace(/^you\b/, "You");
  return `${names} ${changes.length > 1 || names === "You" ? "cut" : "cuts"} in`;
}

/** @param {View} view @param {Changes} changes */
const forWhom = (view, changes) => `${whoCutsIn(view, changes)} for ${going(view, changes)}`;

/** To someone who is waiting for a turn. @param {View} view */
export function ownTurn(view) {
  const own = view.cutting_in.filter(({ person }) => person === view.me);
  if (own.length) return `${forWhom(view, own)} after this ${roundOfPlay(view)}.`;
  // Until this page's socket is open, the server leaves its person out of the queue.
  const ahead = view.cutting_in.length > 0 && !myself(view)?.away;
  return `You are waiting for a turn.${ahead ? ` ${whoCutsIn(view, view.cutting_in)} first.` : ""}`;
}

/** Beside the name of someone who has no seat. @param {View} view @param {Person} person */
export function aboutTurn(view, person) {
  const own = view.cutting_in.filter((change) => change.person === person.id);
  if (own.length) return `next to cut in, for ${going(view, own)}`;
  if (view.passed_over.includes(person.id)) return "next to cut in";
  return isWaiting(view, person) ? "waiting for a turn" : "watching";
}

/**
 * Someone whose phone is locked cannot see that their turn has come.
 * @param {View} view @param {Remark | null} remark @returns {Remark | null}
 */
function turnMissed(view, remark) {
  // Until this page's socket is open, its own people count as away.
  const away = view.passed_over.filter((id) => !onDevice(view).some((own) => own.id === id));
  if (!away.length) return null;
  const advice = `Ask them to open the table, or the next ${roundOfPlay(view)} goes on without them.`;
  return {
    head: `${namesOf(view, away)} ${away.length > 1 ? "are" : "is"} next to cut in, but away.`,
    text: remark?.text || advice,
  };
}

/**
 * At the end of a game, whatever else the status box says follows the news of who cuts in.
 * @param {Remark | null} remark @param {TableProps["scene"]} scene @param {View} latest
 */
export function withCutIns(remark, scene, latest) {
  const changes = changesDue(latest);
  if (!scene.result || !isFinished(latest) || remark?.head) return remark;
  const missed = turnMissed(latest, remark);
  if (missed || !changes.length) return missed ?? remark;
  return { head: `${forWhom(latest, changes)}.`, text: (remark ?? commentary(scene)).text };
}

/** @param {Pick<TableProps, "session">} props */
export const WaitForATurn = ({ session }) =>
  html`<button class="button" onClick=${() => session.send({ type: "cut_in" })}>Wait for a turn</button>`;

/**
 * What asking for the next deal means to the people on this device, if it is theirs to ask.
 * @param {View} view @returns {{label: string, small: string, done: string} | null}
 */
function wayOn(view) {
  const changes = changesDue(view);
  const own = onDevice(view);
  const leaving = changes.filter(({ replaces }) => own.some(({ id }) => id === replaces));
  const joining = changes.filter(({ person }) => own.some(({ id }) => id === person));
  const staying = own.some((it) => (it.seat && !makesRoom(view, it)) || promisedSeat(view, it.id));
  if (staying || (leaving.length && joining.length)) {
    return {
      label: `Next ${roundOfPlay(view)}`,
      small: whoCutsIn(view, changes),
      done: "You are ready",
    };
  }
  if (joining.length) {
    return { label: "Cut in", small: `for ${going(view, joining)}`, done: "You cut in" };
  }
  if (!leaving.length) return null;
  return { label: "Make room", small: `for ${coming(view, leaving)}`, done: "You sit out" };
}

/** The main way on from a result, at a table with more people than seats. @param {TableProps} props */
export function CutInButtons({ session, latest, open }) {
  const way = wayOn(latest);
  if (!way) {
    return mayWaitForATurn(latest)
      ? html`<${WaitForATurn} session=${session} />`
      : html`<button class="button primary" onClick=${() => open("people")}>People</button>`;
  }
  const ready = onDevice(latest).some((person) => person.ready);
  const onClick = () => session.proceed({ type: "next_hand", hand_number: latest.hand_number });
  return html`
    <button class="button primary sit-here" aria-disabled=${ready} onClick=${ready ? null : onClick}>
      ${ready ? way.done : way.label}${" "}<small>${way.small}</small>
    </button>`;
}
