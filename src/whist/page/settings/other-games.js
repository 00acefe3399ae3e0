/** In the Settings dialog: every other game's house rules. */
import { otherGames } from "../games/catalogue.js";
import { Failure } from "../shell/fields.js";
import { useLoaded } from "../shell/hooks.js";
import { html } from "../shell/ui.js";
import { OwnHouseRules } from "./house-rules.js";
import { useSettings } from "./store.js";

export function OtherGames() {
  useSettings();
  const { data: games = [], error } = useLoaded(otherGames);
  return html`
    <${Failure} message=${error} />
    ${games.map(
      (game) => html`
        <div class="game-rules" role="group" aria-label=${game.title}>
          <h4>${game.title}</h4>
          <${OwnHouseRules} game=${game} />
        </div>`,
    )}`;
}
