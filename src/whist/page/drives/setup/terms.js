/** The fields that say what a drive is to be, when it is set up and when it is changed. */
import { LevelChoice } from "../../settings/rules-form.js";
import { Switch } from "../../shell/fields.js";
import { html, useId } from "../../shell/ui.js";
import { KINDS } from "../words.js";

/**
 * @typedef {{name: string, kind: import("../types.js").Kind, cards: string, hands: number,
 *   level: string, standings_held: boolean}} Terms
 * @typedef {{terms: Terms, change: (change: Partial<Terms>) => void}} Props
 */

const MOST_HANDS = 60;

const CARDS = {
  real: { name: "Real cards", about: "You enter the scores here. Players need no phone." },
  screen: { name: "On screens", about: "Everyone plays on their own phone, tablet or computer." },
};

/** @param {import("../types.js").DriveView} view @returns {Terms} */
export function termsIn({ name, kind, cards, hands, level, standings_held }) {
  return { name, kind, cards, hands, level, standings_held };
}

/**
 * One of a few options, each with a line that explains it.
 * @param {{label: string, options: Record<string, {name: string, about: string}>, value: string,
 *   onChange: (value: string) => void}} props
 */
function Explained({ label, options, value, onChange }) {
  const id = useId();
  return html`
    <fieldset class="drive-options">
      <legend>${label}</legend>
      ${Object.entries(options).map(
        ([option, { name, about }]) => html`
          <label>
            <input type="radio" name=${id} checked=${option === value}
              onChange=${() => onChange(option)} />
            <span><b>${name}</b> ${about}</span>
          </label>`,
      )}
    </fieldset>`;
}

/** @param {Props} props */
export const NameField = ({ terms, change }) => html`
  <label class="drive-field">
    <b>The drive's name</b>
    <input class="field" maxlength="60" dir="auto" autocomplete="off" placeholder="Whist drive"
      value=${terms.name} onInput=${(/** @type {any} */ event) => change({ name: event.target.value })} />
  </label>`;

/** @param {Props} props */
export const CardsField = ({ terms, change }) => html`
  <${Explained} label="How will you play?" options=${CARDS} value=${terms.cards}
    onChange=${(/** @type {string} */ cards) => change({ cards })} />`;

/** @param {Props} props */
export const KindField = ({ terms, change }) => html`
  <${Explained} label="What kind of drive?" options=${KINDS} value=${terms.kind}
    onChange=${(/** @type {Terms["kind"]} */ kind) => change({ kind })} />`;

/** An empty field is 0 hands, which the form will not send. @param {Props & {fewest?: number}} props */
export function HandsField({ terms: { hands }, change, fewest = 1 }) {
  const id = useId();
  /** @param {number} by */
  const step = (by) => () => change({ hands: Math.min(MOST_HANDS, Math.max(fewest, hands + by)) });
  return html`
    <div class="drive-hands">
      <label for=${id}><b>Number of hands</b></label>
      <span>
        <button type="button" class="button" onClick=${step(-1)}>Fewer</button>
        <input id=${id} class="field" type="number" inputmode="numeric" required min=${fewest}
          max=${MOST_HANDS} value=${hands || ""}
          onInput=${(/** @type {any} */ event) => change({ hands: Number(event.target.value) })} />
        <button type="button" class="button" onClick=${step(1)}>More</button>
      </span>
    </div>`;
}

/** @param {{value: boolean, disabled?: boolean, onChange: (held: boolean) => void}} props */
export const HeldSwitch = (props) => html`
  <${Switch} label="Hold back the standings" ...${props}
    about="Only the organiser and the stewards see them before the end." />`;

/** The computer plays only on screens. @param {Props} props */
export const LevelField = ({ terms, change }) =>
  terms.cards === "screen" && html`<${LevelChoice} level=${terms.level} onChange=${change} />`;
