import { useRedraw, useWatched } from "../shell/hooks.js";
import { useEffect, useLayoutEffect, useMemo } from "../shell/ui.js";
import { Connection } from "../table/live/connection.js";

/** @import { DriveAction, DriveView } from "./types.js" */

const AWAY = "The server is away. Nothing is lost: the drive will carry on when it is back.";

/** @extends {Connection<DriveView, DriveAction>} */
export class DriveSession extends Connection {
  /** When the view came, which is when its `moves_on_in` was true. */
  viewAt = 0;

  /** @type {Map<string | undefined, {resolve: () => void, reject: (why: Error) => void}>} */
  #askers = new Map();
  #hall;

  /** @param {string} id @param {boolean} hall Whether a player too is to get every table. */
  constructor(id, hall) {
    super(`/api/drives/${id}`, AWAY, { query: hall ? "?hall=true" : "" });
    this.#hall = hall;
  }

  /** A drive is shown as it stands, with nothing to catch up on. */
  get view() {
    return this.latest;
  }

  /**
   * Like `send`, for a form that shows its own refusal: it settles when the server has answered.
   * @param {DriveAction} action @returns {Promise<void>}
   */
  ask(action) {
    return new Promise((resolve, reject) => {
      const id = this.send(action);
      if (id) this.#askers.set(id, { resolve, reject });
      else reject(new Error("That has just been sent."));
    });
  }

  /** @protected @param {DriveView} view @param {DriveAction} action */
  stored(view, action) {
    this.#askers.get(action.id)?.resolve();
    this.#askers.delete(action.id);
    // An action's reply never has the hall that a player asked for. The socket brings it.
    if (this.#hall && !view.hall) this.changed();
    else super.stored(view, action);
  }

  /** @protected @param {string} message @param {DriveAction} action */
  refused(message, action) {
    this.#askers.get(action.id)?.reject(new Error(message));
    if (!this.#askers.delete(action.id)) super.refused(message, action);
  }

  /** @protected @param {DriveView} view @param {boolean} live */
  receive(view, live) {
    super.receive(view, live);
    if (this.latest === view) this.viewAt = Date.now();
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
  const redraw = useRedraw();
  const seconds = view?.moves_on_in ?? null;
  useEffect(() => {
    if (seconds === null) return;
    const ticker = setInterval(redraw, 500);
    return () => clearInterval(ticker);
  }, [seconds === null]);
  return seconds === null ? null : Math.max(0, Math.ceil(seconds - (Date.now() - viewAt) / 1000));
}
