import { capital } from "../../cards/names.js";
import { CLASSIC, gameNamed } from "../../games/catalogue.js";
import { SettingsDialog } from "../../settings/dialog.js";
import { chooseRules, HouseRulesForm } from "../../settings/house-rules.js";
import { LevelChoice, RulesForm, withChange } from "../../settings/rules-form.js";
import { changeSettings } from "../../settings/store.js";
import { Failure } from "../../shell/fields.js";
import { useLoaded } from "../../shell/hooks.js";
import { html } from "../../shell/ui.js";
import { myself } from "../who.js";

/** @import { HouseRules } from "../../games/catalogue.js" */

/**
 * @typedef {object} FormProps
 * @property {import("../../shell/types.js").Level} level
 * @property {boolean} disabled
 * @property {boolean} solo What is chosen at a solo table is the person's setting too.
 * @property {(change: object) => void} onChange
 */

/** @param {FormProps & {rules: object}} props */
function ClassicForm({ solo, onChange, ...props }) {
  /** @param {import("../../settings/rules-form.js").Change} change */
  function set(change) {
    if (solo) changeSettings(change);
    onChange(change);
  }
  return html`<${RulesForm} ...${props} onChange=${set} />`;
}

/** @param {FormProps & {name: string, rules: HouseRules}} props */
function OtherForm({ name, level, rules, disabled, solo, onChange }) {
  const { data: game, error } = useLoaded(() => gameNamed(name));
  if (!game) return html`<${Failure} message=${error} />`;

  /** @param {{level: FormProps["level"]}} change */
  function setLevel(change) {
    if (solo) changeSettings(change);
    onChange(change);
  }
  /** @param {HouseRules} change */
  const setRules = (change) => {
    if (solo) chooseRules(game, change);
    onChange({ rules: change });
  };
  return html`
    <${LevelChoice} level=${level} disabled=${disabled} onChange=${setLevel} />
    <${HouseRulesForm} game=${game} rules=${rules} disabled=${disabled} onChange=${setRules} />`;
}

/** This table's level and rules, with any change that is waiting. @param {import("../table.js").TableProps} props */
export function TableRules({ session, latest }) {
  const solo = latest.mode === "solo";
  const mayChange = solo || Boolean(myself(latest)?.host);
  const terms = session.outbox.pending
    .filter(({ type }) => type === "configure")
    .reduce(withChange, {
      level: latest.next_level ?? latest.level,
      rules: latest.next_rules ?? latest.rules,
    });

  /** @param {object} change */
  const onChange = (change) => session.send({ type: "configure", ...change });
  const form = { ...terms, solo, onChange, disabled: !mayChange };
  const notes = [
    latest.next_rules &&
      `The new rules start with the next ${latest.rules_from === "next_rubber" ? "rubber" : "game"}.`,
    latest.next_level && `${capital(latest.next_level)} plays from the next hand.`,
  ].filter(Boolean);
  return html`
    ${
      latest.game === CLASSIC
        ? html`<${ClassicForm} ...${form} />`
        : html`<${OtherForm} key=${latest.game} name=${latest.game} ...${form} />`
    }
    <div class="in-sight" role="status">${notes.length > 0 && html`<p class="advice">${notes.join(" ")}</p>`}</div>
    ${!mayChange && html`<p class="aside">The host sets these.</p>`}`;
}

/** @param {import("./dialogs.js").DialogProps} props */
export const TableSettingsDialog = (props) =>
  props.latest.kind === "game"
    ? html`<${SettingsDialog} onClose=${props.onClose}><${TableRules} ...${props} /><//>`
    : html`<${SettingsDialog} onClose=${props.onClose} />`;
