/** The person's settings, remembered by this browser. docs/playing.md lists them. */
import { useWatched, Watched } from "../shell/hooks.js";
import { recall, remember } from "../shell/memory.js";

/** @import { Level, Rules } from "../shell/types.js" */

const DEFAULTS = {
  level: /** @type {Level} */ ("normal"),
  rules: /** @type {Rules} */ ({ target: 7, honours: false, trump: "turned", rubber: false }),
  speed: /** @type {"slow" | "normal" | "fast"} */ ("normal"),
  sound: true,
  fourColour: false,
  largeCards: false,
  tapTwice: false,
  playLoneCard: false,
  muteChat: false,
};

/** @typedef {typeof DEFAULTS} Settings */

const watched = new Watched();

/** @type {Settings} */
export const settings = { ...DEFAULTS };

/** Reads the remembered settings, and follows changes made in other tabs. */
export function applySettings() {
  const read = () => adopt({ ...DEFAULTS, ...recall("settings", {}) });
  addEventListener("storage", (event) => event.key === "whist.settings" && read());
  read();
}

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  adopt(change);
  remember("settings", settings);
}

/** @param {Partial<Settings>} change */
function adopt(change) {
  Object.assign(settings, change);
  document.documentElement.toggleAttribute("data-four-colour", settings.fourColour);
  document.documentElement.toggleAttribute("data-large-cards", settings.largeCards);
  watched.changed();
}

export function useSettings() {
  useWatched(watched);
  return settings;
}
