import { ApiError, get, messageOf } from "../../shell/api.js";
import { Watched } from "../../shell/hooks.js";
import { Outbox } from "./outbox.js";
import { Pacer } from "./pacer.js";
import { Socket } from "./socket.js";

/** @import { Action, View } from "../../shell/types.js" */

const RETRY_MS = 1500;
const DOUBLE_TAP_MS = 500;
const AWAY = "The server is away. Your game is safe, and will carry on when it is back.";

/** @param {ApiError} error A failure that will be tried again. */
const inWords = (error) => (error.code === "away" ? AWAY : error.message);

/**
 * The view as it will be once the person's own card is stored, so that the card moves at once.
 * @param {View} view @param {Action[]} pending @returns {View}
 */
function withOwnCard(view, pending) {
  const play = pending.find(
    (action) =>
      action.hand_number === view.hand_number && action.cards_played === view.plays.length,
  );
  const card = view.legal.find((legal) => legal === play?.card);
  if (!card) return view;
  const hand = view.hand.filter((held) => held !== card);
  return { ...view, plays: [...view.plays, card], hand, legal: [], turn: null };
}

/** One visit to a table: what the server last said, what is on its way, and what is shown. */
export class Session extends Watched {
  /** The newest view, which may be ahead of what is shown. @type {View | null} */
  latest = null;
  /** Why the table cannot be opened at all. */
  problem = "";
  /** Why the person's last action was refused, or "". */
  refusal = "";
  /** A message that was refused, and why. @type {{text: string, why: string} | null} */
  unsaid = null;
  /** Whether the person's last move was to take a card back. */
  tookBack = false;
  pacer = new Pacer(() => this.changed());

  #socketTrouble = "";
  #outboxTrouble = "";
  #actedAt = 0;
  #closed = false;

  /** @param {string} id */
  constructor(id) {
    super();
    this.path = `/api/tables/${id}`;
    this.socket = new Socket(id, {
      onView: (view) => {
        this.#socketTrouble = "";
        this.#receive(view, true);
        this.#flush();
      },
      onTrouble: (error) => this.#fail(error),
    });
    this.outbox = new Outbox(id, {
      onStored: (view) => {
        this.#outboxTrouble = "";
        this.#receive(view, false);
      },
      onRefused: (message) => {
        this.#outboxTrouble = "";
        this.refusal = message;
        this.#show();
      },
      onDelayed: (error) => {
        this.#outboxTrouble = inWords(error);
        this.changed();
      },
    });
    // Chat has a queue of its own, so that no message ever holds up a card.
    /** @type {import("./outbox.js").Listener} */
    const chatListener = {
      onStored: (view) => this.#receive(view, false),
      onRefused: (why, { text }) => {
        this.unsaid = { text: String(text), why };
        this.changed();
      },
      onDelayed: () => this.changed(),
    };
    this.chatbox = new Outbox(id, chatListener, "chatbox");
  }

  /** Why nothing is getting through just now, or "". */
  get trouble() {
    return this.#outboxTrouble || this.#socketTrouble;
  }

  async open() {
    const answer = await this.#firstView().catch((error) => error);
    if (this.#closed) return;
    if (answer instanceof Error) {
      this.#fail(answer);
      if (!this.problem) setTimeout(() => this.open(), RETRY_MS);
      return;
    }
    this.#socketTrouble = "";
    this.#receive(answer, false);
    this.socket.open();
    this.#flush();
  }

  close() {
    this.#closed = true;
    this.socket.close();
    this.outbox.close();
    this.chatbox.close();
    this.pacer.hold(true);
  }

  /** @param {Action} action */
  send(action) {
    this.refusal = "";
    this.tookBack = action.type === "take_back";
    this.outbox.add(action);
    this.#show();
  }

  /** @param {string} text */
  say(text) {
    this.unsaid = null;
    this.chatbox.add({ type: "chat", text });
    this.changed();
  }

  /** Sends an action whose outcome the person is waiting to see. @param {Action} action */
  proceed(action) {
    this.#actedAt = performance.now();
    this.send(action);
    this.pacer.hurry();
  }

  /** Plays a card to the position that is shown, and to no other. @param {string} card */
  play(card) {
    const { shown } = this.pacer;
    if (!shown?.view.legal.includes(card)) return;
    const { hand_number } = shown.view;
    this.proceed({ type: "play", card, hand_number, cards_played: shown.played });
  }

  /** A tap hurries the pause, unless it is the second half of a double tap. */
  tap() {
    if (performance.now() - this.#actedAt > DOUBLE_TAP_MS) this.pacer.hurry();
  }

  #flush() {
    this.outbox.flush();
    this.chatbox.flush();
  }

  async #firstView() {
    const view = await get(this.path);
    // A socket stays whoever opened it, so a newcomer becomes a player first.
    if (view.me === null) await get("/api/me");
    return view;
  }

  /** @param {View} view @param {boolean} live Only the socket's views say who has just left. */
  #receive(view, live) {
    const newest = this.latest?.version ?? -1;
    if (view.version > newest || (live && view.version === newest)) this.latest = view;
    this.#show();
  }

  #show() {
    if (this.latest) this.pacer.receive(withOwnCard(this.latest, this.outbox.pending));
  }

  /** @param {Error} error */
  #fail(error) {
    if (error instanceof ApiError && error.passing) this.#socketTrouble = inWords(error);
    else this.problem = messageOf(error);
    this.changed();
  }
}
