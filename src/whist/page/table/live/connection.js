import { ApiError, get, messageOf, whileAway } from "../../shell/api.js";
import { Watched } from "../../shell/hooks.js";
import { awaitReturn } from "../../shell/restoring.js";
import { Outbox, RETRY_MS } from "./outbox.js";
import { Socket } from "./socket.js";

/**
 * One visit to a table or a drive: what the server last said, and what is on its way there.
 * @template {{version: number}} View
 * @template {{type: string, id?: string}} Action
 */
export class Connection extends Watched {
  /** The newest view, which may be ahead of what is shown. @type {View | null} */
  latest = null;
  /** Why it cannot be opened at all. */
  problem = "";
  /** Why the last action given to `send` was refused, or "". */
  refusal = "";

  #away;
  #query;
  #socketTrouble = "";
  #outboxTrouble = "";
  #closed = false;

  /**
   * @param {string} path @param {string} away What to say while the server is away.
   * @param {{query?: string, Watch?: any}} options `Watch` takes the place of `Socket`.
   */
  constructor(path, away, { query = "", Watch = Socket }) {
    super();
    this.path = path;
    this.#away = away;
    this.#query = query;
    /** @type {Socket<View>} */
    this.socket = new Watch(`${path}/live${query}`, {
      onView: (/** @type {View} */ view) => this.#hear(view, true),
      onTrouble: (/** @type {Error} */ error) => this.#fail(error),
    });
    /** @type {Outbox<View, Action>} */
    this.outbox = new Outbox(path, {
      onStored: (view, action) => {
        this.#outboxTrouble = "";
        this.stored(view, action);
      },
      onRefused: (message, action) => {
        this.#outboxTrouble = "";
        this.refused(message, action);
        this.show();
      },
      onDelayed: (error) => {
        this.#outboxTrouble = this.#inWords(error);
        this.changed();
      },
    });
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
    this.#hear(answer, false);
    this.socket.open();
  }

  close() {
    this.#closed = true;
    this.socket.close();
    this.outbox.close();
  }

  /** Gives the action's id. If it is refused, `refusal` says why. @param {Action} action */
  send(action) {
    this.refusal = "";
    const id = this.outbox.add(action);
    this.show();
    return id;
  }

  dismissRefusal() {
    this.refusal = "";
    this.changed();
  }

  show() {
    this.changed();
  }

  /** @protected */
  flush() {
    this.outbox.flush();
  }

  /** @protected @param {View} view @param {Action} _action */
  stored(view, _action) {
    this.receive(view, false);
  }

  /** @protected @param {string} message @param {Action} _action */
  refused(message, _action) {
    this.refusal = message;
  }

  /**
   * Who has just left, and how far a drive's tables have got, change within a version.
   * @protected @param {View} view @param {boolean} live Only the socket's views say those.
   */
  receive(view, live) {
    const newest = this.latest?.version ?? -1;
    if (view.version > newest || (live && view.version === newest)) this.latest = view;
    this.show();
  }

  async #firstView() {
    const view = await get(this.path + this.#query);
    // A socket stays whoever opened it, so a newcomer becomes a player first.
    if (view.me === null) await get("/api/me");
    return view;
  }

  /** @param {View} view @param {boolean} live */
  #hear(view, live) {
    this.#socketTrouble = "";
    this.receive(view, live);
    this.flush();
  }

  /** @param {ApiError} error A failure that will be tried again. */
  #inWords = (error) => (error.code === "away" ? whileAway(this.#away) : error.message);

  /** @param {Error} error */
  #fail(error) {
    if (error instanceof ApiError && error.passing) this.#socketTrouble = this.#inWords(error);
    else this.problem = messageOf(error);
    if (error instanceof ApiError && error.status === 404)
      awaitReturn(this.path, () => !this.#closed);
    this.changed();
  }
}
