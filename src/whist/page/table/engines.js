/** What a table says of the bots that sit at it. */
import { movesAmong } from "../cloth/scene.js";

/**
 * @import { Remark } from "./commentary.js"
 * @import { Scene } from "./scene.js"
 * @import { Seat, api } from "../shell/types.js"
 */

/** @type {Record<api.Fault, string>} */
const FAULTS = {
  silent: "did not answer in time",
  exited: "stopped running",
  garbled: "gave an answer that made no sense",
  illegal: "tried a move that is not allowed",
  gone: "is no longer offered here",
};

/** The server is ahead of the page, which tells of none too soon. @param {Scene} scene */
const lapsesShown = ({ view, steps }) =>
  view.engines?.lapses.filter((it) => it.moves_made <= movesAmong(steps).length) ?? [];

/** The bot that was dealt this seat, or Normal once it has failed. @param {Scene} scene @param {Seat} seat */
export function engineAt(scene, seat) {
  const name = scene.view.engines?.seats[seat];
  return lapsesShown(scene).some(({ engine }) => engine === name) ? "Normal" : name;
}

/** @param {api.Lapse[]} lapses @returns {Remark | null} */
function inWords(lapses) {
  if (!lapses.length) return null;
  const head = lapses.map(({ engine, fault }) => `${engine} ${FAULTS[fault]}.`).join(" ");
  return { head, text: `Normal plays for ${lapses.length > 1 ? "them" : "it"} this hand.` };
}

/** Every failure of the hand so far. @param {Scene} scene */
export const allLapses = (scene) => inWords(lapsesShown(scene));

/** A failure is news until the person has moved since, or for a watcher, for two rounds. @param {Scene} scene */
export function freshLapses(scene) {
  const { view, steps } = scene;
  /** @param {api.Lapse} lapse */
  function isFresh({ moves_made }) {
    const since = movesAmong(steps).slice(moves_made);
    return since.length < 2 * view.seats.length && !since.some(({ seat }) => seat === view.seat);
  }
  return inWords(lapsesShown(scene).filter(isFresh));
}

/** The failure comes first, and then what must be done. @param {Remark | null} lapse @param {Remark} remark */
export const afterLapse = (lapse, remark) =>
  lapse ? { head: lapse.head, text: `${lapse.text} ${remark.head || remark.text}` } : remark;
