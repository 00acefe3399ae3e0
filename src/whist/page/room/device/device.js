import { fromTheDeal } from "../../table/live/steps.js";
import { dealtIn, seenBy } from "./sharers.js";

/**
 * @import { GamePage } from "../../games/types.js"
 * @import { View } from "../../shell/types.js"
 * @import { Showing, Shown } from "../../table/live/steps.js"
 */

/** Longer than a double tap, and long enough to find the table as one left it. */
const SETTLING_MS = 650;

/**
 * Where someone takes up the play: where they last looked, or after a reload, where they last moved.
 * @param {GamePage} game @param {View} view @param {number} [told] @returns {Showing}
 */
function resumed(game, view, told) {
  const own = view.timeline.map(({ move, seat }) => Boolean(move) && seat === view.seat);
  // What they saw may since have been taken back.
  const from = Math.min(told ?? own.lastIndexOf(true) + 1, view.timeline.length);
  if (from <= 1) return fromTheDeal(game, view);
  return { shown: { game, view, stage: "telling", told: from }, pause: 0 };
}

/**
 * Whose cards a device shows. A hand that several of its people were dealt is covered unless the
 * person whose view it is has uncovered it, in this hand and since the page last hid. None of this
 * is stored, so a reload or Back finds it covered.
 */
export class Device {
  #session;
  /** @type {{person: number, hand: number} | null} */
  #holder = null;
  /** The hands in which it is passed. One stays so even if a person leaves. @type {Set<number>} */
  #passedIn = new Set();
  /** How many steps each person has seen, by hand and person. @type {Map<string, number>} */
  #told = new Map();
  #settling = false;

  /** @param {import("../../table/live/session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** The companion in whose name to move and to chat, if it is not the owner's turn with it. */
  get actor() {
    const { pacer, latest } = this.#session;
    const person = pacer.shown && this.named(pacer.shown).view.me;
    return latest?.companions.find(({ me }) => me === person)?.me ?? undefined;
  }

  /** The view to play out. @param {View} view */
  seen(view) {
    const players = dealtIn(view);
    if (players.length > 1) this.#passedIn.add(view.hand_number);
    const holder = players.find(({ id }) => id === this.#holder?.person);
    return seenBy(view, (holder ?? players[0])?.id);
  }

  /** @param {Shown} shown */
  covers({ view, stage }) {
    if (stage === "lobby" || stage === "result" || !dealtIn(view).length) return false;
    const uncovered = this.#holder?.person === view.me && this.#holder.hand === view.hand_number;
    return this.#passedIn.has(view.hand_number) && !uncovered;
  }

  /** @param {Shown} shown */
  restsAt(shown) {
    return this.#settling || this.covers(shown);
  }

  /** What all may be looking at is told as to a spectator: by names, with no "you". @param {Shown} shown @returns {Shown} */
  named(shown) {
    const { view, stage } = shown;
    const together = stage === "result" && view.companions.length > 0;
    return together || this.covers(shown) ? { ...shown, view: { ...view, me: null } } : shown;
  }

  cover() {
    const { shown } = this.#session.pacer;
    const holder = this.#holder;
    if (!holder || !shown || this.covers(shown)) return;
    this.#told.set(`${shown.view.hand_number}/${holder.person}`, shown.told);
    this.#holder = null;
    this.#session.changed();
  }

  /** Shows a person their cards, and what has happened since they last looked. @param {number} person */
  uncover(person) {
    const { pacer, latest } = this.#session;
    if (!latest || !pacer.shown) return;
    const told = this.#told.get(`${latest.hand_number}/${person}`);
    this.#holder = { person, hand: latest.hand_number };
    this.#settling = true;
    pacer.restart(resumed(pacer.shown.game, seenBy(latest, person), told));
    this.#session.show();
    setTimeout(() => {
      this.#settling = false;
      this.#session.show();
    }, SETTLING_MS);
  }

  /** Takes the table as it now stands, like someone who has just opened it. */
  catchUp() {
    this.#session.pacer.restart();
    this.#session.show();
  }
}
