import { Choice, Switch } from "../shell/fields.js";
import { html } from "../shell/ui.js";
import { EngineChoice } from "./engines.js";

/**
 * @import { Level, Lineup, Rules } from "../shell/types.js"
 * @typedef {{level: Level, rules: Rules}} Terms
 * @typedef {{level?: Level, engines?: Partial<Lineup>, rules?: Partial<Rules>}} Change Only what was touched.
 */

/** @type {[Level, string][]} */
const LEVELS = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["hard", "Hard"],
];

/** @param {{level: Level, disabled?: boolean, onChange: (change: {level: Level}) => void}} props */
export const LevelChoice = ({ level, disabled = false, onChange }) => html`
  <${Choice} label="Computer level" value=${level} options=${LEVELS} disabled=${disabled}
    onChange=${(/** @type {Level} */ level) => onChange({ level })} />`;

const RUBBER_TARGET = 5;
const TARGETS = [5, 7, 10].map((target) => [target, String(target)]);

/**
 * The level and classic Whist's rules, for a solo game or a friends' table.
 * @param {Terms & {engines: Lineup, seated?: boolean, disabled?: boolean,
 *   onChange: (change: Change) => void}} props
 */
export function RulesForm({ level, engines, seated, rules, disabled = false, onChange }) {
  return html`
    <${LevelChoice} level=${level} disabled=${disabled} onChange=${onChange} />
    <${EngineChoice} game="whist" level=${level} engines=${engines} seated=${seated}
      disabled=${disabled} onChange=${onChange} />
    <${ClassicRules} rules=${rules} disabled=${disabled}
      onChange=${(/** @type {Partial<Rules>} */ change) => onChange({ rules: change })} />`;
}

/** @param {{rules: Rules, disabled?: boolean, onChange: (change: Partial<Rules>) => void}} props */
export function ClassicRules({ rules, disabled = false, onChange: set }) {
  return html`
    <${Choice} label="Game to" value=${rules.rubber ? RUBBER_TARGET : rules.target} options=${TARGETS}
      disabled=${disabled || rules.rubber}
      onChange=${(/** @type {Rules["target"]} */ target) => set({ target })} />
    <${Switch} label="Honours" about="Ace, king, queen and jack of trumps score"
      value=${rules.honours} disabled=${disabled}
      onChange=${() => set({ honours: !rules.honours })} />
    <${Switch} label="Trump rotation" about="Hearts, diamonds, clubs, spades, no trumps"
      value=${rules.trump === "rotation"} disabled=${disabled}
      onChange=${(/** @type {boolean} */ on) => set({ trump: on ? "rotation" : "turned" })} />
    <${Switch} label="Rubber" about="The best of three games to 5"
      value=${rules.rubber} disabled=${disabled}
      onChange=${(/** @type {boolean} */ rubber) => set({ rubber })} />`;
}
