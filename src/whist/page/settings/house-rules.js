/** The house rules of the games other than classic Whist: the person's choices, and their form. */
import { CLASSIC, otherGames, tableSizes } from "../games/catalogue.js";
import { Choice, Failure, Switch } from "../shell/fields.js";
import { isolated } from "../shell/text.js";
import { html, useEffect } from "../shell/ui.js";
import { remembered, stillOffered } from "./engines.js";
import { inUse, isChosen, Keeping, savedRules } from "./saved-rules.js";
import { alike, differing, hasSets, Line, rulesSettled, useChoice, useTold } from "./settling.js";
import { changeSettings, ruleSetting, settings, useSettings } from "./store.js";

/** @import { Game, HouseRules } from "../games/catalogue.js" */

const MOST_IN_A_ROW = 6;
const USUAL = "The usual rules";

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
async function otherGame(name) {
  const game = (await otherGames()).find((each) => each.name === name);
  if (!game) throw new Error("There is no game of that name here.");
  return game;
}

/** What the person calls their rules for a game, and what else marks them out. @param {string} name */
export async function ownTerms(name) {
  const game = await otherGame(name);
  const rules = chosenRules(game);
  const chosen = (/** @type {HouseRules} */ set) => isChosen(game, set, rules);
  const [ready] = [...readyMade(game, rules)].find(([, set]) => chosen(set)) ?? [];
  const saved = savedRules(game).find((set) => chosen(set.rules));
  const own = saved ? isolated(saved.name) : hasSets(game) && !ready && "house rules";
  const size = tableSizes(game).length > 1 && `${rules.players} players`;
  const length = "target" in rules && `game to ${rules.target}`;
  const title = ready && ready !== USUAL ? ready : game.title;
  return { name, title, terms: [size, own || length].filter(Boolean).join(", ") };
}

/** @param {string} name */
export async function ownTable(name) {
  const game = await otherGame(name);
  await rulesSettled();
  const { partner, opponents } = await stillOffered(remembered(settings), name);
  return { ...newTable(game), engines: { partner: game.partnership ? partner : null, opponents } };
}

/** @param {Game} game @param {HouseRules} rules */
export const chooseRules = (game, rules) =>
  changeSettings({ rules: differing(rules, chosenRules(game)) }, game.name);

/** @param {number[]} numbers */
export const numbered = (numbers) => numbers.map((number) => [number, String(number)]);

/**
 * @typedef {{game: Game, rules: HouseRules, disabled?: boolean,
 *   choose: ReturnType<typeof useChoice>["choose"]}} Choosing
 */

/** @param {Choosing & {idle?: string[]}} props */
const SingleRules = ({ game, rules, idle = [], disabled = false, choose }) =>
  Object.entries(game.ruleWords).map(([rule, { label, about, names }]) => {
    if (idle.includes(rule)) return null;
    const choices = game.rules[rule];
    const props = {
      label,
      about,
      disabled,
      value: rules[rule],
      onChange: (/** @type {HouseRules[string]} */ value) => choose({ [rule]: value }),
    };
    if (typeof choices[0] === "boolean") return html`<${Switch} key=${rule} ...${props} />`;
    const options = names
      ? choices.map((choice) => [choice, names[String(choice)]])
      : numbered(choices.map(Number).sort((a, b) => a - b));
    const loose = Boolean(names) || options.length > MOST_IN_A_ROW;
    return html`<${Choice} key=${rule} options=${options} loose=${loose} ...${props} />`;
  });

/** Each title once, for this many players if they can play it. @param {Game} game @param {HouseRules} rules */
function readyMade({ ready_made }, { players }) {
  if (ready_made.length === 1) return new Map([[USUAL, ready_made[0].rules]]);
  const suited = ready_made.filter(({ rules }) => rules.players === players);
  return new Map([...ready_made, ...suited].map(({ title, rules }) => [title, rules]));
}

/** The ready-made sets and the person's own, a tap each. @param {Choosing} props */
function Sets({ game, rules, choose }) {
  useSettings();
  const saved = savedRules(game).map((set) => /** @type {const} */ ([set.name, set.rules]));
  const sets = [...readyMade(game, rules), ...saved];
  if (sets.length === 1 && inUse(sets[0][1], rules)) return null;
  return html`
    <div class="rule-sets" role="group" aria-label="Sets of rules">
      ${sets.map(
        ([name, set]) => html`
          <button class="button" aria-pressed=${isChosen(game, set, rules)}
            onClick=${() => choose({ players: rules.players }, set)}><bdi>${name}</bdi></button>`,
      )}
    </div>`;
}

/** @param {{text?: string | false}} props */
const Note = ({ text }) =>
  html`<div class="in-sight" role="status">${text && html`<p class="advice">${text}</p>`}</div>`;

/**
 * With `starting`, it is for a table that is yet to be opened, and so offers the number of players.
 * @param {{game: Game, rules: HouseRules, disabled?: boolean, starting?: boolean,
 *   onChange: (change: HouseRules) => void}} props
 */
export function HouseRulesForm({ game, rules, disabled = false, starting = false, onChange }) {
  const { shown, waiting, note, change, choose } = useChoice(game, rules, onChange);
  const told = useTold(game, rules);
  // Two devices may each have changed a rule, so that the stored ones no longer fit together.
  useEffect(() => {
    if (told.note && !disabled) choose({});
  }, [told.note]);

  const choosing = { game, rules: shown, disabled, choose };
  const singles = html`<${SingleRules} ...${choosing} idle=${told.idle} />`;
  if (!starting && !hasSets(game)) return singles;
  const fromAbove = change && "players" in change;
  const sizes = starting ? tableSizes(game) : [];
  const telling = html`
    ${!disabled && html`<${Sets} ...${choosing} />`}
    <${Line} line=${told.line} stale=${waiting || !alike(told.rules ?? {}, rules)} />
    <${Failure} message=${told.error} />`;
  return html`
    <div class="house-rules">
      ${
        sizes.length > 1 &&
        html`<${Choice} label="Players" value=${shown.players} options=${numbered(sizes)}
          onChange=${(/** @type {number} */ players) => choose({ players })} />`
      }
      ${hasSets(game) && telling}
      <${Note} text=${fromAbove && note} />
      <details class="more-settings">
        <summary>House rules</summary>
        <div>${singles}<${Note} text=${!fromAbove && note} /></div>
        ${hasSets(game) && html`<${Keeping} game=${game} rules=${rules} />`}
      </details>
    </div>`;
}

/** The rules that the person's next table of this game will have. @param {{game: Game}} props */
export const OwnHouseRules = ({ game }) => html`
  <${HouseRulesForm} game=${game} rules=${chosenRules(game)}
    onChange=${(/** @type {HouseRules} */ change) => chooseRules(game, change)} />`;
