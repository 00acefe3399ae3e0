import { withNames } from "../../cloth/who.js";
import { edition } from "../../shell/edition.js";
import { Connection } from "./connection.js";
import { Outbox } from "./outbox.js";
import { Pacer } from "./pacer.js";
import { upToDate, withOwnMoves } from "./steps.js";

/**
 * @import { GamePage } from "../../games/types.js"
 * @import { Action, View } from "../../shell/types.js"
 */

export const DOUBLE_TAP_MS = 500;
const AWAY = "The server is away. Your game is safe, and will carry on when it is back.";

/** One visit to a table, and how much of it is shown. @extends {Connection<View, Action>} */
export class Session extends Connection {
  /** A message that was refused, and why. @type {{text: string, why: string} | null} */
  unsaid = null;
  /** Whether the person's last action was to take a move back. */
  tookBack = false;
  /** Among friends, whose cards show. @type {import("../../room/device/device.js").Device | undefined} */
  device;
  /** For someone whose tricks wait. @type {import("../play/lying-trick.js").LyingTrick | undefined} */
  trick;
  /** @type {Pacer} */
  pacer = new Pacer(
    () => {
      this.trick?.keepWatch();
      this.changed();
    },
    (shown) => this.skipping || Boolean(this.device?.restsAt(shown) || this.trick?.waits),
  );
  /** Whether the rest of the game is being played unwatched. */
  skipping = false;
  /** Whether other players can hear this device: it is shared, or has been, or is in a hall. */
  overheard = false;

  /** The page modules that have come, by name. @type {Map<string, GamePage>} */
  #games = new Map();
  #actedAt = 0;
  #skippedHand = 0;

  /** @param {string} id */
  constructor(id) {
    super(`/api/tables/${id}`, AWAY, { Watch: edition.Socket });
    // Chat has a queue of its own, so that no message ever holds up a card.
    /** @type {import("./outbox.js").Listener<View, Action>} */
    const chatListener = {
      onStored: (view) => this.receive(view, false),
      onRefused: (why, { text }) => {
        this.unsaid = { text: String(text), why };
        this.changed();
      },
      onDelayed: () => this.changed(),
    };
    this.chatbox = new Outbox(this.path, chatListener, "chatbox");
  }

  close() {
    super.close();
    this.chatbox.close();
    this.pacer.hold(true);
    this.trick?.close();
  }

  /** A view is shown only once its game's module is here. @param {string} name @param {GamePage} game */
  learn(name, game) {
    this.#games.set(name, game);
    this.show();
  }

  /** @param {Action} action */
  send(action) {
    this.tookBack = action.type === "take_back";
    return super.send(action);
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

  /** A tap gathers a trick that waits, or hurries the pause, unless it is the second half of a double tap. */
  tap() {
    if (performance.now() - this.#actedAt <= DOUBLE_TAP_MS) return;
    if (this.trick?.waits) this.trick.gather();
    else this.pacer.hurry();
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

  /** @protected */
  flush() {
    super.flush();
    this.chatbox.flush();
  }

  /** @protected @param {string} message @param {Action} action */
  refused(message, action) {
    super.refused(withNames(message, this.latest), action);
    if (this.skipping) this.#stopSkipping();
  }

  show() {
    if (this.skipping && this.latest) this.#skipOn(this.latest);
    this.overheard ||= Boolean(this.latest?.drive || this.latest?.companions.length);
    const view = this.latest && (this.device?.seen(this.latest) ?? this.latest);
    const game = view && this.#games.get(view.game);
    // With no line to wait for, a move shows only once it is stored.
    const unstored = edition.served ? this.outbox.pending : [];
    if (view && game && !this.pacer.shown) this.pacer.restart(this.trick?.asLeft(game, view));
    if (view && game) this.pacer.receive(game, withOwnMoves(view, unstored));
    else this.changed();
  }
}
