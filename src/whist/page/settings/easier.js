/** The one switch for poor sight or a shaky hand. */
import { Switch } from "../shell/fields.js";
import { html } from "../shell/ui.js";
import { changeSettings, DEFAULTS, settings, useSettings } from "./store.js";

const EASIER_TEXT = 150;
const HELPS = /** @type {const} */ ([
  "largeCards",
  "highContrast",
  "tapTwice",
  "trickWaits",
  "spoken",
]);

/** The server keeps a set of parts as one word: the text size, and the helps that are on. */
const ALL = [EASIER_TEXT, ...HELPS].join("-");
const partsNow = () => [settings.textSize, ...HELPS.filter((name) => settings[name])].join("-");

/** The settings that have every part of these words. @param {(string | false)[]} words */
function withParts(...words) {
  const parts = words.join("-").split("-");
  const textSize = Math.max(DEFAULTS.textSize, ...parts.map(Number).filter(Boolean));
  return { ...Object.fromEntries(HELPS.map((name) => [name, parts.includes(name)])), textSize };
}

/** Whether `word` has a part that `other` lacks. @param {string | false} word @param {string} other */
const addsTo = (word, other) =>
  JSON.stringify(withParts(word, other)) !== JSON.stringify(withParts(other));

function turnOn() {
  const now = partsNow();
  const wanted = addsTo(settings.lastEasier, now) ? settings.lastEasier : ALL;
  changeSettings({ ...withParts(now, wanted), beforeEasier: now });
}

function turnOff() {
  const before = withParts(settings.beforeEasier);
  changeSettings({ ...before, beforeEasier: false, lastEasier: partsNow() });
}

/** The switch goes off with the last part that it turned on. @param {import("./store.js").Change} change */
export function changeWithEasier(change) {
  changeSettings(change);
  if (settings.beforeEasier && !addsTo(partsNow(), settings.beforeEasier)) {
    changeSettings({ beforeEasier: false, lastEasier: false });
  }
}

/** @param {{about?: string}} props */
export function EasierSwitch({ about }) {
  const isOn = Boolean(useSettings().beforeEasier) || !addsTo(ALL, partsNow());
  return html`
    <div class="easier">
      <${Switch} label="Easier to see and tap" about=${about} value=${isOn} onChange=${isOn ? turnOff : turnOn} />
    </div>`;
}
