/**
 * The settings of docs/players/settings.md. The server keeps them, since a browser may clear its
 * storage; the browser keeps a copy, so that a page starts in the right look.
 */

import { asPlayer, request } from "../shell/api.js";
import { edition } from "../shell/edition.js";
import { useWatched, Watched } from "../shell/hooks.js";
import { recall, remember } from "../shell/memory.js";
import { showLook } from "./look.js";

/** @import { Level, Lineup, Rules } from "../shell/types.js" */

const OF_THE_PLAYER = {
  /** The one that Play now starts. */
  game: "whist",
  level: /** @type {Level} */ ("normal"),
  /** The bots that play in place of the level, by name. Nothing is kept until one is chosen. */
  partner: /** @type {string | false | undefined} */ (undefined),
  opponents: /** @type {string | false | undefined} */ (undefined),
  rules: /** @type {Rules} */ ({ target: 7, honours: false, trump: "turned", rubber: false }),
  /** Those of the other games that have been chosen or saved, each under its `ruleSetting`. */
  houseRules: /** @type {import("../games/catalogue.js").HouseRules} */ ({}),
  speed: /** @type {"slow" | "normal" | "fast"} */ ("normal"),
  fourColour: false,
  playLoneCard: false,
  cloth: "green",
  cardBack: "lattice",
};
const OF_THE_DEVICE = {
  sound: true,
  /** Per cent. */
  textSize: 100,
  largeCards: false,
  highContrast: false,
  tapTwice: false,
  trickWaits: false,
  spoken: false,
  /** While Easier to see and tap is on, what turning it off gives back. */
  beforeEasier: /** @type {string | false} */ (false),
  /** The parts that it had on when last turned off, which turning it on gives back. */
  lastEasier: /** @type {string | false} */ (false),
  muteChat: false,
};
export const DEFAULTS = { ...OF_THE_PLAYER, ...OF_THE_DEVICE };

/**
 * @typedef {typeof DEFAULTS} Settings
 * @typedef {Partial<Omit<Settings, "rules">> & {rules?: Partial<Rules>, engines?: Partial<Lineup>}} Change
 * @typedef {Record<string, unknown>} Flat Each rule on its own, as the server keeps them.
 */

const watched = new Watched();
let exchange = Promise.resolve();

/** @type {Settings} */
export const settings = { ...DEFAULTS };

/** Reads the settings, and follows changes made in other tabs and on other devices. */
export function applySettings() {
  addEventListener("storage", ({ key }) => {
    if (key === "whist.settings") applyRemembered();
    // This tab must not go on showing the cards of someone whom the device no longer is.
    if (key === "whist.person") location.reload();
  });
  addEventListener("visibilitychange", () => document.hidden || keepInStep(request));
  applyRemembered();
  keepInStep(request);
}

/** A browser may hold the other games' rules side by side with the rest, as the server does. */
export const applyRemembered = () =>
  adopt(nested(flat({ ...DEFAULTS, ...recall("settings", {}) })));

const rememberSettings = () => remember("settings", settings);

/** Only the device's own settings stay. */
export function forgetPlayersSettings() {
  adopt({ ...settings, ...OF_THE_PLAYER });
  remember("settings-kept", null);
  rememberSettings();
}

/** Resolves once the server has been heard, or has failed to answer. */
export const settingsKnown = () => exchange;

/**
 * @template {object} R
 * @param {{level: Level, rules: R}} terms
 * @param {Change | import("../shell/types.js").Action} change
 */
export function withChange(terms, change) {
  const { level = terms.level, rules } = /** @type {Change} */ (change);
  return { level, rules: { ...terms.rules, ...rules } };
}

/** @param {Change} change @param {string} [game] Whose `rules` they are, if not classic Whist's. */
export function changeSettings({ engines = {}, ...others }, game = "whist") {
  const bots = Object.entries(engines).map(([role, name]) => [role, name ?? false]);
  const change = { ...others, ...Object.fromEntries(bots) };
  const own = game === "whist" ? change : asHouseRules(change, game);
  adopt({ ...settings, ...own, ...withChange(settings, own) });
  rememberSettings();
  keepInStep(asPlayer);
}

/** @param {Change} change @param {string} game @returns {Change} */
function asHouseRules({ rules = {}, ...others }, game) {
  // The server keeps no null. Where that is a rule's value it is the default, to which false gives way.
  const chosen = Object.entries(rules).map(([rule, it]) => [ruleSetting(game, rule), it ?? false]);
  return { ...others, houseRules: { ...settings.houseRules, ...Object.fromEntries(chosen) } };
}

export function useSettings() {
  useWatched(watched);
  return settings;
}

/** @param {Settings} chosen */
function adopt(chosen) {
  Object.assign(settings, chosen);
  showLook(settings);
  // It must be listening by the first tap. If it does not come, a table asks for it again.
  if (settings.spoken) import("../shell/speech.js").catch(() => {});
  watched.changed();
}

/** After a failure the changes are still here, and go with the next exchange. @param {typeof request} send */
function keepInStep(send) {
  if (!edition.served) return;
  exchange = exchange.then(() => exchangeWithServer(send)).catch(() => {});
}

/** Whatever differs from the server's last word was changed here, and is sent. @param {typeof request} send */
async function exchangeWithServer(send) {
  const before = flat(settings);
  const changes = differences(before, { ...flat(DEFAULTS), ...recall("settings-kept", {}) });
  const part = (/** @type {boolean} */ device) =>
    Object.fromEntries(changes.filter(([name]) => name in OF_THE_DEVICE === device));
  const { name, player, device } = await (changes.length
    ? send("PATCH", "/api/me/settings", { player: part(false), device: part(true) })
    : request("GET", "/api/me/settings"));

  const kept = { ...player, ...device };
  const meanwhile = Object.fromEntries(differences(flat(settings), before));
  adopt(nested({ ...before, ...kept, ...meanwhile }));
  remember("settings-kept", kept);
  rememberSettings();
  if (name) remember("name", name);
}

/** @param {Settings} chosen @returns {Flat} */
const flat = ({ rules, houseRules, ...others }) => ({ ...others, ...rules, ...houseRules });

/** "bid-sport_kitty". No other setting's name has a hyphen. @param {string} game @param {string} rule */
export const ruleSetting = (game, rule) => `${game}-${rule}`;

/** @param {Flat} chosen */
function nested({ target, honours, trump, rubber, ...others }) {
  const part = (/** @type {boolean} */ ofAGame) =>
    Object.fromEntries(Object.entries(others).filter(([name]) => name.includes("-") === ofAGame));
  const rules = { target, honours, trump, rubber };
  return /** @type {Settings} */ ({ ...part(false), rules, houseRules: part(true) });
}

/** @param {Flat} now @param {Flat} before */
const differences = (now, before) =>
  Object.entries(now).filter(([name, value]) => value !== before[name]);
