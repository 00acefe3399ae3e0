import { Dialog } from "../shell/dialog.js";
import { Choice, Switch } from "../shell/fields.js";
import { Fetched } from "../shell/frame.js";
import { html, useState } from "../shell/ui.js";
import { changeWithEasier, EasierSwitch } from "./easier.js";
import { remembered } from "./engines.js";
import { RulesForm } from "./rules-form.js";
import { changeSettings, settings, useSettings } from "./store.js";

/** @import { Children } from "../shell/ui.js" */

const SPEEDS = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
];

const TEXT_SIZES = [
  [100, "Normal"],
  [150, "Large"],
  [200, "Largest"],
];

/** @param {keyof typeof settings} name @param {string} label @param {string} about */
const switchFor = (name, label, about) => html`
  <${Switch} label=${label} about=${about} value=${settings[name]}
    onChange=${(/** @type {boolean} */ on) => changeWithEasier({ [name]: on })} />`;

/** @param {keyof typeof settings} name @param {string} label @param {unknown[]} options */
const choiceFor = (name, label, options) => html`
  <${Choice} label=${label} value=${settings[name]} options=${options}
    onChange=${(/** @type {unknown} */ chosen) => changeWithEasier({ [name]: chosen })} />`;

/** What it holds is drawn, and so fetched, only for someone who opens it. @param {{title: string, children: Children}} props */
function Fold({ title, children }) {
  const [asked, setAsked] = useState(false);
  return html`
    <details class="more-settings" onToggle=${() => setAsked(true)}>
      <summary>${title}</summary>
      ${asked && children}
    </details>`;
}

const comfort = () => html`
  <${EasierSwitch} about="For poor sight or a shaky hand" />
  <${Fold} title="Text, contrast, taps and voice">
    ${choiceFor("textSize", "Text size", TEXT_SIZES)}
    ${switchFor("largeCards", "Large cards", "Bigger cards with giant figures")}
    ${switchFor("highContrast", "High contrast", "A black cloth and white cards")}
    ${switchFor("tapTwice", "Tap twice to play", "The first tap only raises a card or a bid")}
    ${switchFor("trickWaits", "Tricks wait for a tap", "Take as long as you like to look")}
    ${switchFor("spoken", "Spoken play", "A voice says each card, and whose turn it is")}
  <//>
  ${settings.spoken && html`<${Fetched} load=${() => import("../shell/speech.js")} part="NoVoice" />`}`;

const ownTable = () => html`
  ${choiceFor("speed", "Speed", SPEEDS)}
  ${switchFor("sound", "Sound", "A soft note for each card, and chimes")}
  ${switchFor("playLoneCard", "Play a lone legal card for me", "When there is no choice")}
  <${Fold} title="Cloth and cards">
    <${Fetched} load=${() => import("./swatches.js")} part="Swatches" />
    ${switchFor("fourColour", "Four-colour pack", "Blue diamonds and green clubs")}
  <//>`;

const forNewGames = () => html`
  <${RulesForm} level=${settings.level} engines=${remembered(settings)} rules=${settings.rules}
    onChange=${changeSettings} />
  <p class="aside">These start with your next new game against the computer.</p>
  <${Fold} title="House rules of the other games">
    <${Fetched} load=${() => import("./other-games.js")} part="OtherGames" />
  <//>`;

/**
 * At a table, the children are that table's rules. Elsewhere the rules are the next solo game's.
 * @param {{onClose: () => void, children?: Children}} props
 */
export function SettingsDialog({ onClose, children }) {
  useSettings();
  return html`
    <${Dialog} title="Settings" wide onClose=${onClose}>
      <div class="columns">
        <section>${comfort()}${ownTable()}</section>
        <section><h3>The game</h3>${children ?? forNewGames()}</section>
      </div>
    <//>`;
}
