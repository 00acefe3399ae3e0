/** The ways to start one of the other games, by the person's settings. */

import { EngineChoice, remembered } from "../settings/engines.js";
import { OwnHouseRules } from "../settings/house-rules.js";
import { changeSettings, useSettings } from "../settings/store.js";
import { edition } from "../shell/edition.js";
import { Failure } from "../shell/fields.js";
import { useTask } from "../shell/hooks.js";
import { html, useState } from "../shell/ui.js";
import { FriendsDialog, SharingDialog } from "./questions.js";
import { startSolo } from "./start.js";

/** @param {{game: import("../games/catalogue.js").Game}} props */
export function GameStarter({ game }) {
  const settings = useSettings();
  const { run, error } = useTask();
  const [{ Asking }, setDialog] = useState(/** @type {{Asking?: Function}} */ ({}));
  return html`
    <div class="game-starter">
      <${OwnHouseRules} game=${game} starting />
      <${EngineChoice} game=${game.name} partners=${game.partnership} level=${settings.level}
        engines=${remembered(settings)} onChange=${changeSettings} />
      <div class="buttons">
        <button class="button primary" onClick=${() => run(() => startSolo(game.name))}>Play now</button>
        ${edition.served && html`<button class="button" onClick=${() => setDialog({ Asking: FriendsDialog })}>Play with friends</button>`}
        <button class="button" onClick=${() => setDialog({ Asking: SharingDialog })}>Share this device</button>
      </div>
      <${Failure} message=${error} />
    </div>
    ${Asking && html`<${Asking} game=${game} onClose=${() => setDialog({})} />`}`;
}
