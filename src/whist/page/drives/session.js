import { ApiError, get, messageOf } from "../shell/api.js";
import { useWatched, Watched } from "../shell/hooks.js";
import { useEffect, useLayoutEffect, useMemo, useState } from "../shell/ui.js";
import { Outbox } from "../table/live/outbox.js";
import { Socket } from "../table/live/socket.js";

/** @import { DriveAction, DriveView } from "./types.js" */

const RETRY_MS = 1500;
const AWAY = "The server is away. Nothing is lost: the drive will carry on when it is back.";

/** @param {ApiError} error A failure that will be tried again. */
const inWords = (error) => (error.code === "away" ? AWAY : error.message);

/** One visit to a drive: what the server last said, and what is on its way there. */
export class DriveSession extends Watched {
  /** @type {DriveView | null} */
  view = null;
  /** When the view came, which is when its `moves_on_in` was true. */
  viewAt = 0;
  /** Why the drive cannot be opened at all. */
  problem = "";
  /** Why the last action given to `send` was refused, or "". */
  refusal = "";

  /** @type {Map<string | undefined, {resolve: () => void, reject: (why: Error) => void}>} */
  #askers = new Map();
  #query;
  #socketTrouble = "";
  #outboxTrouble = "";
  #closed = false;

  /** @param {string} id @param {boolean} hall Whether a player too is to get every table. */
  constructor(id, hall) {
    super();
    this.path = `/api/drives/${id}`;
    this.#query = hall ? "?hall=true" : "";
    /** @type {Socket<DriveView>} */
    this.socket = new Socket(`${this.path}/live${this.#query}`, {
      onView: (view) => {
        this.#socketTrouble = "";
        this.#receive(view, true);
        this.outbox.flush();
      },
      onTrouble: (error) => this.#fail(error),
    });
    /** @type {Outbox<DriveView, DriveAction>} */
    this.outbox = new Outbox(this.path, {
      onStored: (view, { id }) => {
        this.#answered(id)?.resolve();
        // An action's reply never has the hall that a player asked for. The socket brings it.
        if (hall && !view.hall) this.changed();
        else this.#receive(view, false);
      },
      onRefused: (message, { id }) => {
        const asker = this.#answered(id);
        if (asker) asker.reject(new Error(message));
        else this.refusal = message;
        this.changed();
      },
      onDelayed: (error) => {
        this.#outboxTrouble = inWords(error);
        this.changed();
      },
    });
  }

  /** Why nothing is getting through just now, or "". */
  get trouble() {
    return this.#outboxTrouble || this.#socketTrouble;
  }

  /** The actions that the server has yet to answer, oldest first. */
  get pending() {
    return this.outbox.pending;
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
    this.outbox.flush();
  }

  close() {
    this.#closed = true;
    this.socket.close();
    this.outbox.close();
  }

  /** Sends an action. If it is refused, `refusal` says why. @param {DriveAction} action */
  send(action) {
    this.refusal = "";
    const id = this.outbox.add(action);
    this.changed();
    return id;
  }

  /**
   * The same, for a form that shows its own refusal: it settles when the server has answered.
   * @param {DriveAction} action @returns {Promise<void>}
   */
  ask(action) {
    return new Promise((resolve, reject) => {
      const id = this.send(action);
      if (id) this.#askers.set(id, { resolve, reject });
      else reject(new Error("That has just been sent."));
    });
  }

  dismissRefusal() {
    this.refusal = "";
    this.changed();
  }

  /** @param {string | undefined} id @returns Whoever was waiting for this action's answer. */
  #answered(id) {
    const asker = this.#askers.get(id);
    this.#askers.delete(id);
    this.#outboxTrouble = "";
    return asker;
  }

  async #firstView() {
    const view = await get(this.path + this.#query);
    // A socket stays whoever opened it, so a newcomer becomes a player first.
    if (view.me === null) await get("/api/me");
    return view;
  }

  /** @param {DriveView} view @param {boolean} live The tables' progress changes within a version. */
  #receive(view, live) {
    const newest = this.view?.version ?? -1;
    if (view.version > newest || (live && view.version === newest)) {
      this.view = view;
      this.viewAt = Date.now();
    }
    this.changed();
  }

  /** @param {Error} error */
  #fail(error) {
    if (error instanceof ApiError && error.passing) this.#socketTrouble = inWords(error);
    else this.problem = messageOf(error);
    this.changed();
  }
}

/** A drive, kept up to date while the component shows. @param {string} id @param {{hall?: boolean}} [options] */
export function useDrive(id, { hall = false } = {}) {
  const session = useMemo(() => new DriveSession(id, hall), [id, hall]);
  useWatched(session);
  useLayoutEffect(() => {
    session.open();
    return () => session.close();
  }, [session]);
  return session;
}

/** The seconds until the drive goes on by itself, counted down, or null. @param {DriveSession} session */
export function useCountdown({ view, viewAt }) {
  const [, setNow] = useState(0);
  const seconds = view?.moves_on_in ?? null;
  useEffect(() => {
    if (seconds === null) return;
    const ticker = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(ticker);
  }, [seconds === null]);
  return seconds === null ? null : Math.max(0, Math.ceil(seconds - (Date.now() - viewAt) / 1000));
}
