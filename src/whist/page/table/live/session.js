import { ApiError, get, messageOf } from "../../shell/api.js";
import { edition } from "../../shell/edition.js";
import { Watched } from "../../shell/hooks.js";
import { Outbox } from "./outbox.js";
import { Pacer } from "./pacer.js";
import { Socket } from "./socket.js";
import { upToDate, withOwnMoves } from "./steps.js";

/**
 * @import { GamePage } from "../../games/types.js"
 * @import { Action, View } from "../../shell/types.js"
 */

const RETRY_MS = 1500;
export const DOUBLE_TAP_MS = 500;
const AWAY = "The server is away. Your game is safe, and will carry on when it is back.";

/** @param {ApiError} error A failure that will be tried again. */
const inWords = (error) => (error.code === "away" ? AWAY : error.message);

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
  /** Whether the person's last action was to take a move back. */
  tookBack = false;
  /** Among friends, whose cards show. @type {import("../../room/device/device.js").Device | undefined} */
  device;
  pacer = new Pacer(
    () => this.changed(),
    (shown) => this.skipping || Boolean(this.device?.restsAt(shown)),
  );
  /** Whether the rest of the game is being played unwatched. */
  skipping = false;

  /** The page modules that have come, by name. @type {Map<string, GamePage>} */
  #games = new Map();
  #socketTrouble = "";
  #outboxTrouble = "";
  #actedAt = 0;
  #skippedHand = 0;
  #closed = false;

  /** @param {string} id */
  constructor(id) {
    super();
    this.path = `/api/tables/${id}`;
    const Watch = edition.Socket ?? /** @type {typeof Socket<View>} */ (Socket);
    this.socket = new Watch(`${this.path}/live`, {
      onView: (view) => {
        this.#socketTrouble = "";
        this.#receive(view, true);
        this.#flush();
      },
      onTrouble: (error) => this.#fail(error),
    });
    /** @type {Outbox<View, Action>} */
    this.outbox = new Outbox(this.path, {
      onStored: (view) => {
        this.#outboxTrouble = "";
        this.#receive(view, false);
      },
      onRefused: (message) => {
        this.#outboxTrouble = "";
        this.refusal = message;
        if (this.skipping) this.#stopSkipping();
        this.show();
      },
      onDelayed: (error) => {
        this.#outboxTrouble = inWords(error);
        this.changed();
      },
    });
    // Chat has a queue of its own, so that no message ever holds up a card.
    /** @type {import("./outbox.js").Listener<View, Action>} */
    const chatListener = {
      onStored: (view) => this.#receive(view, false),
      onRefused: (why, { text }) => {
        this.unsaid = { text: String(text), why };
        this.changed();
      },
      onDelayed: () => this.changed(),
    };
    this.chatbox = new Outbox(this.path, chatListener, "chatbox");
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

  /** A view is shown only once its game's module is here. @param {string} name @param {GamePage} game */
  learn(name, game) {
    this.#games.set(name, game);
    this.show();
  }

  /** @param {Action} action */
  send(action) {
    this.refusal = "";
    this.tookBack = action.type === "take_back";
    this.outbox.add(action);
    this.show();
  }

  /** @param {string} text */
  say(text) {
    this.unsaid = null;
    this.chatbox.add({ type: "chat", text, as: this.device?.actor });
    this.changed();
  }

  /** Sends an action whose outcome the person is waiting to see. @param {Action} action */
  proceed(action) {
    this.#actedAt = performance.now();
    this.send(action);
    this.pacer.hurry();
  }

  /** Makes moves, in order, in the position that is shown and in no other. @param {...string} moves */
  move(...moves) {
    const view = this.pacer.shown?.view;
    if (!view || !moves.every((move) => view.moves.includes(move))) return;
    // One may have been made here already, and not be shown yet.
    if (withOwnMoves(view, this.outbox.pending) !== view) return;
    const { hand_number, moves_made } = view;
    const as = this.device?.actor;
    for (const [index, move] of moves.entries()) {
      this.proceed({ type: "move", move, hand_number, moves_made: moves_made + index, as });
    }
  }

  /** A tap hurries the pause, unless it is the second half of a double tap. */
  tap() {
    if (performance.now() - this.#actedAt > DOUBLE_TAP_MS) this.pacer.hurry();
  }

  /** Has the computer finish a game that it alone is left in, and then shows how that ended. */
  skipToResult() {
    this.skipping = true;
    this.#skippedHand = 0;
    this.show();
  }

  /** @param {View} view */
  #skipOn({ phase, hand_number }) {
    if (phase === "game_over") this.#stopSkipping();
    else if (phase === "hand_over" && hand_number > this.#skippedHand) {
      this.#skippedHand = hand_number;
      this.outbox.add({ type: "next_hand", hand_number });
    }
  }

  #stopSkipping() {
    this.skipping = false;
    const { shown } = this.pacer;
    if (shown && this.latest) this.pacer.restart(upToDate(shown.game, this.latest));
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
    this.show();
  }

  show() {
    if (this.skipping && this.latest) this.#skipOn(this.latest);
    const view = this.latest && (this.device?.seen(this.latest) ?? this.latest);
    const game = view && this.#games.get(view.game);
    // With no line to wait for, a move shows only once it is stored.
    const unstored = edition.served ? this.outbox.pending : [];
    if (view && game) this.pacer.receive(game, withOwnMoves(view, unstored));
    else this.changed();
  }

  /** @param {Error} error */
  #fail(error) {
    if (error instanceof ApiError && error.passing) this.#socketTrouble = inWords(error);
    else this.problem = messageOf(error);
    this.changed();
  }
}
