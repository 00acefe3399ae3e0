/** What Python says of a set of house rules: whether it can be played, and in what words. */
import { allGames } from "../games/catalogue.js";
import { request } from "../shell/api.js";
import { useLoaded } from "../shell/hooks.js";
import { recall, remember } from "../shell/memory.js";
import { classes, html, useRef, useState } from "../shell/ui.js";

/**
 * @import { Game, HouseRules } from "../games/catalogue.js"
 * @typedef {import("../shell/types.js").api.RulesSettled} Settled
 */

/** The games that have enough rules for them to need telling. @param {Game} game */
export const hasSets = (game) => game.ready_made.length > 0;

/** The rules in which `rules` differ from `others`. @param {HouseRules} rules @param {HouseRules} others */
export const differing = (rules, others) =>
  Object.fromEntries(Object.entries(rules).filter(([rule, value]) => value !== others[rule]));

/** @param {HouseRules} rules @param {HouseRules} others */
export const alike = (rules, others) => !Object.keys(differing(rules, others)).length;

/** @type {Map<Game, Omit<Settled, "note">[]>} */
const answers = new Map();

/** The static edition can tell the ready-made sets before Python has started. @param {Game} game */
const heardOf = (game) => answers.get(game) ?? game.ready_made;

/** @param {Game} game @param {HouseRules} rules */
const alreadyTold = (game, rules) => heardOf(game).find((told) => alike(told.rules, rules));

/** @param {Game} game @param {HouseRules} rules @param {HouseRules} change @returns {Promise<Settled>} */
async function ask(game, rules, change) {
  const { note, ...told } = await request("POST", "/api/rules", { game: game.name, rules, change });
  answers.set(game, [...heardOf(game), told]);
  return { ...told, note };
}

/**
 * What had to be cut down to make these rules, as it was before: cards for a large table, or jokers with the kitty.
 * @param {Game} game @param {HouseRules} rules @returns {HouseRules}
 */
export function givenUp(game, rules) {
  const last = recall(`cut-down.${game.name}`, /** @type {Record<string, HouseRules>} */ ({}));
  return (last.rules && alike(last.rules, rules) && last.givenUp) || {};
}

/**
 * Each change asks again for what was given up, so that it comes back once there is room for it.
 * @param {Game} game @param {HouseRules} rules @param {HouseRules} change
 */
async function askForAll(game, rules, change) {
  const asked = { ...givenUp(game, rules), ...change };
  const settled = await ask(game, rules, asked);
  const lessened = Object.entries({ ...rules, ...asked }).filter(
    ([rule, value]) => !(rule in change) && Number(settled.rules[rule]) < Number(value),
  );
  const last = { rules: settled.rules, givenUp: Object.fromEntries(lessened) };
  remember(`cut-down.${game.name}`, lessened.length ? last : null);
  return alike({ ...rules, ...change }, settled.rules) ? { ...settled, note: "" } : settled;
}

/**
 * The playable rules that are nearest to `rules` after a change.
 * @param {Game} game @param {HouseRules} rules @param {HouseRules} [wanted] @returns {Promise<Settled>}
 */
export async function settle(game, rules, wanted = {}) {
  const change = differing(wanted, rules);
  const isChange = !alike(wanted, rules);
  const told = alreadyTold(game, { ...rules, ...change });
  const mayGrow = "players" in change || (isChange && !alike(givenUp(game, rules), rules));
  if (told && !mayGrow) return { ...told, note: "" };
  return (isChange ? askForAll : ask)(game, rules, change);
}

/** Until these rules have been told, it gives the last that were. @param {Game} game @param {HouseRules} rules */
export function useTold(game, rules) {
  const { data, error } = useLoaded(
    async () => (hasSets(game) ? settle(game, rules) : undefined),
    [game, JSON.stringify(rules)],
  );
  const ready = alreadyTold(game, rules);
  /** @type {Partial<Settled>} */
  const told = ready ?? data ?? {};
  return { ...told, error: ready ? undefined : error };
}

/** @type {Promise<unknown>} */
let settling = Promise.resolve();

/** Resolves once the person's choices have been answered. */
export const rulesSettled = () => settling;

/** @param {Promise<unknown>} choice One that a game must not start without. It never fails. */
export function beforeStarting(choice) {
  settling = Promise.all([settling, choice]);
}

/**
 * A choice shows at once, but goes to `onChange` only as rules that can be played. `note` says why,
 * if those are not quite the `change` that was asked for.
 * @param {Game} game @param {HouseRules} rules @param {(rules: HouseRules) => void} onChange
 */
export function useChoice(game, rules, onChange) {
  const [{ waiting, note, change }, setState] = useState(
    /** @type {{waiting?: HouseRules, note?: string, change?: HouseRules}} */ ({}),
  );
  const latest = useRef(/** @type {HouseRules | undefined} */ (undefined));

  /** @param {HouseRules} change @param {HouseRules} [from] */
  function choose(change, from = latest.current ?? rules) {
    if (!hasSets(game)) return onChange(change);
    const waiting = { ...from, ...change };
    latest.current = waiting;
    setState({ waiting });
    /** @param {{rules?: HouseRules, note: string}} answer */
    function hear({ rules, note }) {
      if (latest.current !== waiting) return;
      latest.current = undefined;
      if (rules) onChange(rules);
      setState({ note, change });
    }
    beforeStarting(settle(game, from, change).then(hear, ({ message }) => hear({ note: message })));
  }
  return { shown: waiting ?? rules, waiting: Boolean(waiting), note, change, choose };
}

/** @param {{line?: string, title?: string | null, stale?: boolean}} props */
export const Line = ({ line, title, stale }) =>
  html`<p class=${classes("rules-line", stale && "stale")} aria-live="polite">${title && html`<b>${title}.</b> `}${line}</p>`;

/** @param {{game: Game, rules: HouseRules}} props */
function Told({ game, rules }) {
  const { line, title } = useTold(game, rules);
  return line && html`<${Line} line=${line} title=${title === game.title ? null : title} />`;
}

/** The rules in force at a table, if they need telling. @param {{view: import("../shell/types.js").View}} props */
export function TableLine({ view }) {
  const game = useLoaded(allGames).data?.find(({ name }) => name === view.game);
  return game && html`<${Told} game=${game} rules=${view.rules} />`;
}
