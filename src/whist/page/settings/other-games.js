/** What the Settings dialog shows of the games other than classic Whist. */
import { otherGames } from "../games/catalogue.js";
import { Failure } from "../shell/fields.js";
import { useLoaded } from "../shell/hooks.js";
import { html } from "../shell/ui.js";
import { EngineChoice } from "./engines.js";
import { HouseRulesForm, OwnHouseRules } from "./house-rules.js";
import { LevelChoice } from "./rules-form.js";
import { useSettings } from "./store.js";

/** @import { HouseRules } from "../games/catalogue.js" */

/**
 * A table's level and rules, as `RulesForm` is for classic Whist.
 * @param {{game: string, level: import("../shell/types.js").Level, rules: HouseRules,
 *   engines: import("../shell/types.js").Lineup, disabled: boolean, onChange: (change: object) => void}} props
 */
export function OtherRulesForm({ game: name, level, engines, rules, disabled, onChange }) {
  const { data: games, error } = useLoaded(otherGames);
  const game = games?.find((each) => each.name === name);
  if (!game) return html`<${Failure} message=${error} />`;
  return html`
    <${LevelChoice} level=${level} disabled=${disabled} onChange=${onChange} />
    <${EngineChoice} game=${name} partners=${game.partnership} level=${level} engines=${engines}
      seated disabled=${disabled} onChange=${onChange} />
    <${HouseRulesForm} game=${game} rules=${rules} disabled=${disabled}
      onChange=${(/** @type {HouseRules} */ change) => onChange({ rules: change })} />`;
}

/** The person's own house rules, for every game. */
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
