/** What can go wrong with no server, in a player's words. One that is `passing` is tried again. */

export class Failure extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message, passing = false) {
    super(message);
    this.code = code;
    this.passing = passing;
  }
}

/** It promises nothing: a card is sent again by itself, but a button must be pressed again. */
export const storageFull = () =>
  new Failure(
    "storage_full",
    "This device has no room to save your game. Nothing is lost. Please free some space.",
    true,
  );

export const storageAway = () =>
  new Failure("storage_away", "This browser did not save just now. Nothing is lost.", true);

export const storageRefused = () =>
  new Failure(
    "storage_refused",
    "This browser does not let Whist save games, so none can be played. " +
      "Allow this site to store data, or leave private browsing, and open it again.",
  );

export const tooOld = () =>
  new Failure(
    "too_old",
    "This browser is too old to run the game. Please update it, or the device's software.",
  );

/** @param {unknown} cause */
export function broken(cause) {
  console.error(cause);
  return new Failure("broken", "Something went wrong. Your games are safe: open this page again.");
}

/** As it crosses to Python or to the page. @param {unknown} error */
export function plain(error) {
  const { code, message, passing } = error instanceof Failure ? error : broken(error);
  return { code, message, passing };
}
