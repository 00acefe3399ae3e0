import { Dialog } from "../shell/dialog.js";
import { Choice, Switch } from "../shell/fields.js";
import { Fetched } from "../shell/frame.js";
import { html, useState } from "../shell/ui.js";
import { remembered } from "./engines.js";
import { RulesForm } from "./rules-form.js";
import { changeSettings, useSettings } from "./store.js";

const SPEEDS = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
];

const SWITCHES = /** @type {const} */ ([
  ["sound", "Sound", "A soft note for each card, and chimes"],
  ["fourColour", "Four-colour pack", "Blue diamonds and green clubs"],
  ["largeCards", "Large cards", "Bigger cards with giant figures"],
  ["tapTwice", "Tap twice to play", "The first tap only raises the card"],
  ["playLoneCard", "Play a lone legal card for me", "When there is no choice"],
]);

/** They are fetched only for someone who asks to see them. */
function OtherGamesRules() {
  const [asked, setAsked] = useState(false);
  return html`
    <details class="more-settings" onToggle=${() => setAsked(true)}>
      <summary>House rules of the other games</summary>
      ${asked && html`<${Fetched} load=${() => import("./other-games.js")} part="OtherGames" />`}
    </details>`;
}

/**
 * At a table, the children are that table's rules. Elsewhere the rules are the next solo game's.
 * @param {{onClose: () => void, children?: import("../shell/ui.js").Children}} props
 */
export function SettingsDialog({ onClose, children }) {
  const settings = useSettings();
  const forNewGames = html`
    <${RulesForm} level=${settings.level} engines=${remembered(settings)} rules=${settings.rules}
      onChange=${changeSettings} />
    <p class="aside">These start with your next new game against the computer.</p>
    <${OtherGamesRules} />`;
  return html`
    <${Dialog} title="Settings" wide onClose=${onClose}>
      <div class="columns">
        <section><h3>The game</h3>${children ?? forNewGames}</section>
        <section>
          <h3>Your table</h3>
          <${Choice} label="Speed" value=${settings.speed} options=${SPEEDS}
            onChange=${(/** @type {any} */ speed) => changeSettings({ speed })} />
          ${SWITCHES.map(
            ([name, label, about]) => html`
              <${Switch} label=${label} about=${about} value=${settings[name]}
                onChange=${() => changeSettings({ [name]: !settings[name] })} />`,
          )}
        </section>
      </div>
    <//>`;
}
