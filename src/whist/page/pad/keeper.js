/** The newest sheet of one pad, and the change that is on its way to it. */
import { ApiError, messageOf, request, whileAway } from "../shell/api.js";
import { Watched } from "../shell/hooks.js";
import { recall, remember } from "../shell/memory.js";
import { awaitReturn, reopenAsRestored } from "../shell/restoring.js";

/** @typedef {import("../shell/types.js").api.PadSheet} Sheet */

const RETRY_MS = 2000;
/** The next question's answers come up under the finger, so a bounce would answer that too. */
const REST_MS = 400;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Keeper extends Watched {
  /** @type {Sheet | null} */
  sheet = null;
  /** Whether taps are passed over. */
  busy = false;
  /** The change that is on its way. @type {Record<string, unknown> | null} */
  sending = null;
  /** Whether nothing is getting through. It is tried again. */
  isDelayed = false;
  failure = "";
  isGone = false;
  #isOpen = true;
  #isUnanswered = false;
  #turn = 0;

  /** @param {string} id */
  constructor(id) {
    super();
    this.path = `/api/pads/${id}`;
    this.outbox = `outbox.pad.${id}`;
  }

  /** A tap that was unanswered when the page was last closed goes first. */
  async open() {
    await this.show();
    const waiting = recall(this.outbox, {});
    if ("type" in waiting) await this.#deliver(waiting, true);
    else await this.rest();
  }

  /** What to say while nothing gets through. */
  get delay() {
    if (!this.isDelayed) return "";
    const next = this.sending
      ? "Your tap is kept, and will go in by itself."
      : "The pad will catch up by itself.";
    const words = `Whist cannot be reached just now. ${next}`;
    return this.#isUnanswered ? whileAway(words) : words;
  }

  close() {
    this.#isOpen = false;
  }

  /** @param {number} [hand] An earlier one, to correct. */
  async show(hand) {
    if (this.busy) return;
    const turn = ++this.#turn;
    const address = hand ? `${this.path}?hand=${hand}` : this.path;
    try {
      const sheet = await this.#persist(() => request("GET", address), turn);
      if (sheet && this.sheet && turn === this.#turn && sheet.version < this.sheet.version)
        reopenAsRestored();
      if (turn === this.#turn) Object.assign(this, { sheet, failure: "" });
    } catch (error) {
      this.#fail(error);
    }
    this.changed();
  }

  /** As a tap asks. @param {number} [hand] */
  async turnTo(hand) {
    await this.show(hand);
    await this.rest();
  }

  /** @param {{type: string, [field: string]: unknown}} change */
  async send(change) {
    if (this.busy || !this.sheet) return;
    const versioned = { ...change, version: this.sheet.version };
    remember(this.outbox, versioned);
    await this.#deliver(versioned, false);
  }

  /** @param {Record<string, unknown>} change @param {boolean} wasSent Then its own first copy may have moved the pad on. */
  async #deliver(change, wasSent) {
    const turn = ++this.#turn;
    let copies = Number(wasSent);
    const post = () => {
      copies++;
      return request("POST", `${this.path}/changes`, change);
    };
    Object.assign(this, { busy: true, sending: change, failure: "" });
    this.changed();
    try {
      const sheet = await this.#persist(post, turn);
      if (!sheet) return;
      this.sheet = sheet;
    } catch (error) {
      const isStale = error instanceof ApiError && error.code === "pad_changed";
      if (!isStale || copies === 1) this.#fail(error);
      const reload = () => this.#persist(() => request("GET", this.path), turn).catch(() => null);
      if (isStale) this.sheet = (await reload()) ?? this.sheet;
    }
    remember(this.outbox, null);
    Object.assign(this, { busy: false, sending: null });
    await this.rest();
  }

  /** After any tap that brings up new answers. */
  async rest() {
    if (this.busy) return;
    this.busy = true;
    this.changed();
    await pause(REST_MS);
    this.busy = false;
    this.changed();
  }

  /**
   * Null if the page was left, or something else was asked for, before it got through.
   * @param {() => Promise<Sheet>} ask @param {number} turn
   */
  async #persist(ask, turn) {
    while (this.#isOpen && turn === this.#turn) {
      try {
        const sheet = await ask();
        this.isDelayed = false;
        return sheet;
      } catch (error) {
        this.isDelayed = error instanceof ApiError && error.passing;
        this.#isUnanswered = error instanceof ApiError && error.status === 0;
        if (!this.isDelayed) throw error;
        this.changed();
        await pause(RETRY_MS);
      }
    }
    return null;
  }

  /** @param {unknown} error */
  #fail(error) {
    this.failure = messageOf(error);
    const wasGone = this.isGone;
    this.isGone = error instanceof ApiError && error.code === "no_such_pad";
    if (this.isGone && !wasGone) awaitReturn(this.path, () => this.#isOpen);
  }
}
