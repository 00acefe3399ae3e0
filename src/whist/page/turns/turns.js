/** Keeps the person's tables fresh at any page of the site, and says when friends are waiting. */
import { ApiError, request } from "../shell/api.js";
import { edition } from "../shell/edition.js";
import { headTitleWith } from "../shell/frame.js";
import { Watched } from "../shell/hooks.js";
import { notifyOf } from "./notifications.js";

/**
 * @import { TableSummary } from "../shell/types.js"
 * @typedef {Pick<TableSummary, "id" | "your_turn" | "remind">} OpenTable
 */

/** Between one look and the next. Someone who is in front of another page is in no hurry. */
const SECONDS = { listed: 5, hidden: 15, otherwise: 60 };

class Turns extends Watched {
  /** @type {TableSummary[]} */
  tables = [];
  /** The table that this tab shows, whose socket knows better than any list. @type {OpenTable | null} */
  #open = null;
  #isListed = false;
  #isLooking = false;
  #ticks = 0;
  #looks = 0;
  /** @type {Worker | null} */
  #ticker = null;

  constructor() {
    super();
    addEventListener("visibilitychange", () => !document.hidden && this.#isLooking && this.look());
    addEventListener("online", () => this.#isLooking && this.look());
  }

  async look() {
    const look = ++this.#looks;
    this.#ticks = 0;
    try {
      const { tables } = await request("GET", "/api/me/tables");
      if (look === this.#looks) this.#adopt(tables);
    } catch (error) {
      if (error instanceof ApiError && error.passing) this.#keepLooking(true);
      else this.#adopt([]);
    }
  }

  /**
   * For as long as the list is on show.
   * @param {TableSummary[]} tables As they are now. @param {() => void} onChange
   */
  list(tables, onChange) {
    const stop = this.watch(onChange);
    this.#isListed = true;
    this.#adopt(tables);
    return () => {
      this.#isListed = false;
      this.#showInTitle();
      stop();
    };
  }

  /** @param {OpenTable | null} table */
  sitAt(table) {
    this.#open = table;
    // Of the other tables, another tab may have heard later news.
    if (this.tables.length) this.#adopt(this.tables, ({ id }) => id === table?.id);
  }

  /** @param {TableSummary[]} tables @param {(table: TableSummary) => boolean} isFresh */
  #adopt(tables, isFresh = () => true) {
    this.tables = tables.map((it) => (it.id === this.#open?.id ? { ...it, ...this.#open } : it));
    this.#showInTitle();
    // It is refused where the site is not installed.
    navigator.setAppBadge?.(this.#waiting.length).catch(() => {});
    notifyOf(this.tables.filter(isFresh));
    this.#keepLooking(tables.some(({ mode }) => mode === "friends"));
    this.changed();
  }

  get #waiting() {
    return this.tables.filter(({ remind }) => remind);
  }

  /** Any page but the list may have turns of its own: a game, a replay, a puzzle or a lesson. */
  #showInTitle() {
    const waiting = this.#waiting;
    const here = waiting.some(({ id }) => id === this.#open?.id);
    if (waiting.length === Number(here)) headTitleWith(here ? "Your turn" : "");
    else
      headTitleWith(here || this.#isListed ? "Your turn" : "Your turn elsewhere", waiting.length);
  }

  /** A worker keeps the time, since a hidden tab's own timers fire once a minute. @param {boolean} wanted */
  #keepLooking(wanted) {
    this.#isLooking = wanted;
    if (wanted === Boolean(this.#ticker)) return;
    this.#ticker?.terminate();
    this.#ticker = wanted ? new Worker(edition.file("turns/ticker.js")) : null;
    this.#ticker?.addEventListener("message", ({ data: seconds }) => this.#tick(seconds));
    // If its file did not come, the next look asks for it again.
    this.#ticker?.addEventListener("error", () => {
      this.#ticker = null;
      setTimeout(() => this.look(), SECONDS.hidden * 1000);
    });
  }

  /** @param {number} seconds */
  #tick(seconds) {
    const visible = this.#isListed ? SECONDS.listed : SECONDS.otherwise;
    if (++this.#ticks * seconds >= (document.hidden ? SECONDS.hidden : visible)) this.look();
  }
}

export const turns = new Turns();
