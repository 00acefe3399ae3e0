/** The ways to start a game, by the person's settings. */

import { CLASSIC } from "../games/family.js";
import { EngineChoice, remembered } from "../settings/engines.js";
import { chooseRules, chosenRules, HouseRulesForm } from "../settings/house-rules.js";
import { ClassicRules, LevelChoice } from "../settings/rules-form.js";
import { changeSettings, useSettings } from "../settings/store.js";
import { edition } from "../shell/edition.js";
import { Failure } from "../shell/fields.js";
import { useTask } from "../shell/hooks.js";
import { html, useState } from "../shell/ui.js";
import { FriendsDialog, SharingDialog } from "./questions.js";
import { startSolo } from "./start.js";

/** @import { Game, HouseRules } from "../games/catalogue.js" */

const OwnClassicRules = () => html`
  <details class="more-settings">
    <summary>House rules</summary>
    <${ClassicRules} rules=${useSettings().rules}
      onChange=${(/** @type {object} */ rules) => changeSettings({ rules })} />
  </details>`;

/**
 * `offered` rules are shown in place of the person's own, and become theirs once they are used.
 * @param {{game: Game, offered?: HouseRules | null, onTaken?: () => void}} props
 */
export function GameStarter({ game, offered, onTaken }) {
  const settings = useSettings();
  const { run, error } = useTask();
  const [{ Asking }, setDialog] = useState(/** @type {{Asking?: Function}} */ ({}));

  /** @param {HouseRules} change */
  function choose(change) {
    chooseRules(game, { ...offered, ...change });
    onTaken?.();
  }
  /** @param {() => void} start */
  const byTheseRules = (start) => () => {
    if (offered) choose({});
    start();
  };
  return html`
    <div class="game-starter">
      <${LevelChoice} level=${settings.level} onChange=${changeSettings} />
      <${EngineChoice} game=${game.name} partners=${game.partnership} level=${settings.level}
        engines=${remembered(settings)} onChange=${changeSettings} />
      ${
        game.name === CLASSIC
          ? html`<${OwnClassicRules} />`
          : html`<${HouseRulesForm} game=${game} rules=${offered ?? chosenRules(game)} starting onChange=${choose} />`
      }
      <div class="buttons">
        <button class="button primary" onClick=${byTheseRules(() => run(() => startSolo(game.name)))}>Play now</button>
        ${edition.served && html`<button class="button" onClick=${byTheseRules(() => setDialog({ Asking: FriendsDialog }))}>Play with friends</button>`}
        <button class="button" onClick=${byTheseRules(() => setDialog({ Asking: SharingDialog }))}>Share this device</button>
      </div>
      <${Failure} message=${error} />
    </div>
    ${Asking && html`<${Asking} game=${game} onClose=${() => setDialog({})} />`}`;
}
