/** The fields that say what a drive is to be, when it is set up and when it is changed. */
import { LevelChoice } from "../../settings/rules-form.js";
import { Choice, Switch } from "../../shell/fields.js";
import { html, useId } from "../../shell/ui.js";
import { aboutKind, KINDS, trumpName, trumpOrder } from "../words.js";

/**
 * @import { DriveView, Kind, Movers } from "../types.js"
 * @typedef {{name: string, kind: Kind, cards: string, hands: number, level: string,
 *   standings_held: boolean, movers: Movers, trumps: DriveView["trumps"]}} Terms
 * @typedef {{terms: Terms, change: (change: Partial<Terms>) => void}} Props
 */

const MOST_HANDS = 60;

/** @type {Terms["trumps"]} */
export const USUAL_TRUMPS = ["H", "D", "C", "S", null];

/** @type {[Movers, string][]} */
const MOVERS = [
  ["losers", "Losers"],
  ["winners", "Winners"],
];

const CARDS = {
  real: { name: "Real cards", about: "You enter the scores here. Players need no phone." },
  screen: { name: "On screens", about: "Everyone plays on their own phone, tablet or computer." },
};

/** @param {DriveView} view @returns {Terms} */
export function termsIn({ name, kind, cards, hands, level, standings_held, movers, trumps }) {
  return { name, kind, cards, hands, level, standings_held, movers, trumps };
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

/** In duplicate East–West move, so there is nobody to choose. @param {Props} props */
export function KindField({ terms, change }) {
  const { movers } = terms;
  const options = Object.entries(KINDS).map(([kind, { name }]) => [
    kind,
    { name, about: aboutKind({ kind: /** @type {Kind} */ (kind), movers }) },
  ]);
  /** @param {Kind} kind */
  const choose = (kind) => change({ kind, movers: kind === "duplicate" ? "losers" : movers });
  return html`
    <${Explained} label="What kind of drive?" options=${Object.fromEntries(options)}
      value=${terms.kind} onChange=${choose} />
    ${
      terms.kind !== "duplicate" &&
      html`<${Choice} label="Who moves?" options=${MOVERS} value=${movers}
        onChange=${(/** @type {Movers} */ movers) => change({ movers })} />`
    }`;
}

/** One round of trumps, hand by hand. @param {Props} props */
export function TrumpsField({ terms, change }) {
  const { trumps } = terms;
  /** @param {number} at @param {number} chosen */
  const choose = (at, chosen) =>
    change({ trumps: trumps.map((trump, place) => (place === at ? USUAL_TRUMPS[chosen] : trump)) });
  const next = USUAL_TRUMPS.find((trump) => !trumps.includes(trump));
  /** @param {string | null} trump @param {number} at */
  const hand = (trump, at) => html`
    <label>
      Hand ${at + 1}
      <select class="field" onChange=${(/** @type {any} */ event) => choose(at, event.target.selectedIndex)}>
        ${USUAL_TRUMPS.map((each) => html`<option selected=${each === trump}>${trumpName(each)}</option>`)}
      </select>
    </label>`;
  return html`
    <fieldset class="drive-trumps">
      <legend>The order of trumps</legend>
      <p role="status">${trumpOrder(terms)}</p>
      <div>${trumps.map(hand)}</div>
      <button type="button" class="button" disabled=${trumps.length === 1}
        onClick=${() => change({ trumps: trumps.slice(0, -1) })}>Shorter</button>
      <button type="button" class="button" disabled=${trumps.length === MOST_HANDS}
        onClick=${() => change({ trumps: [...trumps, next ?? null] })}>Longer</button>
    </fieldset>`;
}

/** An empty field is 0 hands, which the form will not send. @param {Props & {fewest?: number}} props */
export function HandsField({ terms: { hands }, change, fewest = 1 }) {
  const id = useId();
  /** @param {number} by */
  const step = (by) => () => change({ hands: Math.min(MOST_HANDS, Math.max(fewest, hands + by)) });
  return html`
    <div class="drive-hands">
      <label for=${id}><b>Number of hands</b></label>
      <span>
        <button type="button" class="button" data-repeats="true" onClick=${step(-1)}>Fewer</button>
        <input id=${id} class="field" type="number" inputmode="numeric" required min=${fewest}
          max=${MOST_HANDS} value=${hands || ""}
          onInput=${(/** @type {any} */ event) => change({ hands: Number(event.target.value) })} />
        <button type="button" class="button" data-repeats="true" onClick=${step(1)}>More</button>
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
