/** The house rules of the games other than classic Whist: the person's choices, and their form. */
import { CLASSIC, otherGames, tableSizes } from "../games/catalogue.js";
import { Choice, Switch } from "../shell/fields.js";
import { html } from "../shell/ui.js";
import { remembered, stillOffered } from "./engines.js";
import { changeSettings, ruleSetting, settings } from "./store.js";

/** @import { Game, HouseRules } from "../games/catalogue.js" */

/**
 * With `players`. A stored choice that the game does not offer gives way to the default.
 * @param {Game} game @returns {HouseRules}
 */
export const chosenRules = ({ name, rules }) =>
  Object.fromEntries(
    Object.entries(rules).map(([rule, choices]) => {
      const chosen = settings.houseRules[ruleSetting(name, rule)];
      return [rule, choices.includes(chosen) ? chosen : choices[0]];
    }),
  );

/** What to ask the server for. Friends begin classic Whist with its usual rules. @param {Game} game */
export function newTable(game) {
  if (game.name === CLASSIC) return { game: game.name };
  const { players, ...rules } = chosenRules(game);
  return { game: game.name, players, rules };
}

/** @param {string} name */
export async function ownTable(name) {
  const game = (await otherGames()).find((each) => each.name === name);
  if (!game) throw new Error("There is no game of that name here.");
  const { partner, opponents } = await stillOffered(remembered(settings), name);
  return { ...newTable(game), engines: { partner: game.partnership ? partner : null, opponents } };
}

/** @param {Game} game @param {HouseRules} rules */
const chooseRules = ({ name }, rules) => changeSettings({ rules }, name);

/** @param {number[]} numbers */
export const numbered = (numbers) => numbers.map((number) => [number, String(number)]);

/**
 * @param {{game: Game, rules: HouseRules, disabled?: boolean,
 *   onChange: (change: HouseRules) => void}} props
 */
export const HouseRulesForm = ({ game, rules, disabled = false, onChange }) =>
  Object.entries(game.ruleWords).map(([rule, words]) => {
    const choices = game.rules[rule];
    const props = {
      ...words,
      disabled,
      value: rules[rule],
      onChange: (/** @type {number | boolean} */ value) => onChange({ [rule]: value }),
    };
    if (typeof choices[0] === "boolean") return html`<${Switch} key=${rule} ...${props} />`;
    const options = numbered(choices.map(Number).sort((a, b) => a - b));
    return html`<${Choice} key=${rule} options=${options} ...${props} />`;
  });

/** The rules that the person's next table of this game will have. @param {{game: Game}} props */
export const OwnHouseRules = ({ game }) => html`
  <${HouseRulesForm} game=${game} rules=${chosenRules(game)}
    onChange=${(/** @type {HouseRules} */ change) => chooseRules(game, change)} />`;

/** How many its seats will be, where there is a choice. @param {{game: Game}} props */
export const OwnPlayers = ({ game }) =>
  tableSizes(game).length > 1 &&
  html`
    <${Choice} label="Players" value=${chosenRules(game).players} options=${numbered(tableSizes(game))}
      onChange=${(/** @type {number} */ players) => chooseRules(game, { players })} />`;
