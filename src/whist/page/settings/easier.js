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

/** @param {(name: string) => boolean} isOn */
const helps = (isOn) => Object.fromEntries(HELPS.map((name) => [name, isOn(name)]));

/** What the person had is kept as one word for the server, such as "100-largeCards". */
function turnOn() {
  const beforeEasier = [settings.textSize, ...HELPS.filter((name) => settings[name])].join("-");
  const textSize = Math.max(settings.textSize, EASIER_TEXT);
  changeSettings({ ...helps(() => true), textSize, beforeEasier });
}

function turnOff() {
  const [size, ...had] = String(settings.beforeEasier).split("-");
  const textSize = Number(size) || DEFAULTS.textSize;
  changeSettings({ ...helps((name) => had.includes(name)), textSize, beforeEasier: false });
}

/** @param {{about?: string}} props */
export function EasierSwitch({ about }) {
  const isOn = Boolean(useSettings().beforeEasier);
  return html`
    <div class="easier">
      <${Switch} label="Easier to see and tap" about=${about} value=${isOn} onChange=${isOn ? turnOff : turnOn} />
    </div>`;
}
