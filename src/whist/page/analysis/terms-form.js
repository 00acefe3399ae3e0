/** All that a position needs besides its cards: the dealer or the lead, the trump, and any bid. */
import { SuitSign } from "../cards/card.js";
import { capital, SUIT_NAMES } from "../cards/names.js";
import { seatName } from "../cloth/who.js";
import { Choice, Switch } from "../shell/fields.js";
import { html } from "../shell/ui.js";
import { seatsIn } from "./draft.js";

/**
 * @import { Game } from "../games/catalogue.js"
 * @import { Draft } from "./draft.js"
 * @typedef {{name: string, label: string, options: [string, unknown][], value: string}} Question
 */

const RANKS = "23456789TJQKA";
const TO_BE_NAMED = "named";

/** @param {number} from @param {number} to @returns {[string, string][]} */
const numbers = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, at) => [`${from + at}`, `${from + at}`]);

/** @type {[string, unknown][]} */
const SUITS = Object.entries(SUIT_NAMES).map(([suit, name]) => [
  suit,
  html`<span class="card-tag" title=${capital(name)}><${SuitSign} suit=${suit} /></span>`,
]);

/** The questions that this game and this kind of position ask, each with its answer so far. @param {Game} game @param {Draft} draft */
export function questionsFor(game, { kind, fields, rules, own }) {
  const { trump: trumps = "any", endings } = game.settingUp;
  /** @type {[string, string][]} */
  const seats = seatsIn(game, rules).map((seat) => [seat, seatName(seat)]);
  /** @type {Question[]} */
  const questions = [];
  /** @param {string} name @param {string} label @param {Question["options"]} options @param {string} [said] @param {string} [usual] */
  function ask(name, label, options, said = fields[name], usual = options[0][0]) {
    const value = options.some(([it]) => it === said) ? said : usual;
    questions.push({ name, label, options, value });
    return value;
  }
  const isEnding = kind === "ending";
  if (isEnding) ask("lead", "On lead", seats, fields.lead, game.partnership ? "S" : "1");
  else ask("dealer", "Dealer", seats, fields.dealer, game.partnership ? "E" : seats.at(-1)?.[0]);
  if (isEnding && trumps === "bid") {
    ask("bidder", "Bid won by", seats, fields.bidder, "S");
    ask("bid", "The bid", numbers(Number(rules.least_bid), 7), fields.bid, "4");
    ask("direction", "Direction", [
      ["uptown", "Uptown"],
      ["downtown", "Downtown"],
    ]);
  }
  if (isEnding || trumps !== "bid") {
    /** @type {Record<string, Question["options"]>} */
    const others = { turned: [], named: kind === "own" ? [[TO_BE_NAMED, "Mine to name"]] : [] };
    const said = fields.chooser === own ? TO_BE_NAMED : fields.trump?.replace(/^([SHDC]).$/, "$1");
    const suit = ask(
      "trump",
      "Trumps",
      [...SUITS, ...(others[trumps] ?? [["none", "None"]])],
      said,
    );
    /** @type {[string, string][]} */
    const ranks = [...RANKS].map((rank) => [rank, rank.replace("T", "10")]);
    if (!isEnding && suit in SUIT_NAMES) {
      ask(
        "turned",
        "The card turned up",
        trumps === "turned" ? ranks : [["", "None"], ...ranks],
        fields.trump?.slice(1),
      );
    }
  }
  if (isEnding && endings) {
    const side = game.partnership ? "North and South" : seatName("1");
    ask("tricks", `Taken so far by ${side}`, [["", "Not sure"], ...numbers(0, 12)]);
  }
  return questions;
}

/** As a link has them. @param {Question[]} questions @param {Draft} draft */
export function termsOf(questions, { own, fields }) {
  const {
    trump,
    turned = "",
    ...others
  } = Object.fromEntries(questions.map((it) => [it.name, it.value]));
  const trumps = trump === TO_BE_NAMED ? { chooser: own } : { trump: trump && trump + turned };
  return { ...others, ...trumps, life: fields.life };
}

/** @param {{game: Game, draft: Draft, onChange: (fields: Record<string, string>) => void}} props */
export function TermsForm({ game, draft, onChange }) {
  const questions = questionsFor(game, draft);
  /** @param {string} name @param {string} value */
  function answer(name, value) {
    const now = questions.map((it) => (it.name === name ? { ...it, value } : it));
    const isSuitless = name === "trump" && !(value in SUIT_NAMES);
    const terms = termsOf(
      now.filter((it) => !(isSuitless && it.name === "turned")),
      draft,
    );
    onChange(/** @type {Record<string, string>} */ ({ ...draft.fields, chooser: "", ...terms }));
  }
  return html`
    ${questions.map(
      ({ name, label, options, value }) => html`
        <${Choice} key=${name} label=${label} options=${options} value=${value} loose
          onChange=${(/** @type {string} */ to) => answer(name, to)} />`,
    )}
    ${
      game.settingUp.trump === "named" &&
      html`<${Switch} label="The dog's life has been given" value=${Boolean(draft.fields.life)}
        onChange=${(/** @type {boolean} */ on) => onChange({ ...draft.fields, life: on ? "spent" : "" })} />`
    }`;
}
