import { capital } from "../../cards/names.js";
import { SettingsDialog } from "../../settings/dialog.js";
import { lineupText, NO_ENGINES } from "../../settings/engines.js";
import { RulesForm } from "../../settings/rules-form.js";
import { changeSettings, withChange } from "../../settings/store.js";
import { Fetched } from "../../shell/frame.js";
import { html } from "../../shell/ui.js";
import { myself } from "../company.js";

/** This table's level and rules, with any change that is waiting. @param {import("../table.js").TableProps} props */
export function TableRules({ session, latest }) {
  const solo = latest.mode === "solo";
  const mayChange = solo || Boolean(myself(latest)?.host);
  const pending = session.outbox.pending.filter(({ type }) => type === "configure");
  const level = latest.next_level ?? latest.level;
  const terms = pending.reduce(withChange, { level, rules: latest.next_rules ?? latest.rules });
  const { chosen = NO_ENGINES, next } = latest.engines ?? {};
  const engines = Object.assign({ ...(next ?? chosen) }, ...pending.map((it) => it.engines));
  const partners = latest.sides.length < latest.seats.length;

  /** @param {import("../../settings/rules-form.js").Change} change */
  function onChange(change) {
    if (solo) changeSettings(change, latest.game);
    session.send({ type: "configure", ...change });
  }
  const form = { ...terms, engines, seated: true, onChange, disabled: !mayChange };
  const notes = [
    latest.next_rules &&
      `The new rules start with the next ${latest.rules_from === "next_rubber" ? "rubber" : "game"}.`,
    latest.engines && (next || latest.next_level)
      ? `The next hand is ${lineupText(next ?? chosen, level, partners)}.`
      : latest.next_level && `${capital(latest.next_level)} plays from the next hand.`,
  ].filter(Boolean);
  return html`
    ${
      latest.game === "whist"
        ? html`<${RulesForm} ...${form} />`
        : html`<${Fetched} load=${() => import("../../settings/other-games.js")} part="OtherRulesForm"
            game=${latest.game} ...${form} />`
    }
    <div class="in-sight" role="status">${notes.length > 0 && html`<p class="advice">${notes.join(" ")}</p>`}</div>
    ${!mayChange && html`<p class="aside">The host sets these.</p>`}`;
}

/** @param {import("./dialogs.js").DialogProps} props */
export const TableSettingsDialog = (props) =>
  props.latest.kind === "game"
    ? html`<${SettingsDialog} onClose=${props.onClose}><${TableRules} ...${props} /><//>`
    : html`<${SettingsDialog} onClose=${props.onClose} />`;
