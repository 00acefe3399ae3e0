/** The bots of `whist serve --engine`: which there are, and the choice of them. */
import { capital } from "../cards/names.js";
import { FAMILY } from "../games/family.js";
import { request } from "../shell/api.js";
import { edition } from "../shell/edition.js";
import { Choice } from "../shell/fields.js";
import { useLoaded } from "../shell/hooks.js";
import { html } from "../shell/ui.js";

/**
 * @typedef {import("../shell/types.js").api.EngineOffered} Engine
 * @typedef {import("../shell/types.js").Lineup} Lineup
 */

/** @type {Lineup} */
export const NO_ENGINES = { partner: null, opponents: null };

/** @type {Promise<{engines: Engine[]}> | null} */
let asking = null;

/** Asked afresh, since a server may be restarted with others, but once for all who ask together. */
async function onOffer() {
  if (!edition.served) return [];
  asking ??= request("GET", "/api/engines").finally(() => {
    asking = null;
  });
  return (await asking).engines;
}

/** @param {Engine[]} engines @param {string} game */
const namesFor = (engines, game) =>
  engines.filter(({ games }) => games.includes(game)).map(({ name }) => name);

/** The settings keep false for none. @param {{partner?: string | false, opponents?: string | false}} settings @returns {Lineup} */
export const remembered = ({ partner, opponents }) => ({
  partner: partner || null,
  opponents: opponents || null,
});

/** @param {Lineup} lineup @param {string[]} names @returns {Lineup} */
function among({ partner = null, opponents = null }, names) {
  const kept = (/** @type {string | null} */ name) => (name && names.includes(name) ? name : null);
  return { partner: kept(partner), opponents: kept(opponents) };
}

/** A bot that has gone, or does not play this game, gives way to the level. @param {Lineup} lineup @param {string} game */
export async function stillOffered(lineup, game) {
  if (!lineup.partner && !lineup.opponents) return NO_ENGINES;
  return among(lineup, namesFor(await onOffer(), game));
}

/**
 * Nothing, on a server that has no bots. `seated` is for a table, which shows even one that has gone.
 * @param {{level: string, engines: Lineup, game: string, partners?: boolean, seated?: boolean,
 *   disabled?: boolean, onChange: (change: {engines: Partial<Lineup>}) => void}} props
 */
export function EngineChoice({ level, engines, game, partners = true, seated, ...props }) {
  const { data: offered } = useLoaded(onOffer);
  if (!offered) return null;
  const names = namesFor(offered, game);
  const chosen = seated ? engines : among(engines, names);

  /** @param {keyof Lineup} role @param {string} label */
  function choice(role, label) {
    const bots = [...new Set([...names, chosen[role] ?? []].flat())];
    if (!bots.length) return null;
    const options = [[null, capital(level)], ...bots.map((name) => [name, name])];
    return html`
      <${Choice} label=${label} value=${chosen[role]} options=${options} disabled=${props.disabled} loose
        onChange=${(/** @type {string | null} */ name) => props.onChange({ engines: { [role]: name } })} />`;
  }
  return html`${partners && choice("partner", "Partner")}${choice("opponents", "Opponents")}
    ${!seated && names.length > 0 && html`<p class="aside">A bot that you choose takes that seat in every game that it plays, and in Play now.</p>`}`;
}

/** "with mine against Normal". @param {Lineup} lineup @param {string} level @param {boolean} partners */
export function lineupText({ partner, opponents }, level, partners = true) {
  const against = `against ${opponents ?? capital(level)}`;
  return partners ? `with ${partner ?? capital(level)} ${against}` : against;
}

/** Whom Play now will seat. @param {{game: string, level: string, engines: Lineup}} props */
export function Company({ game, level, engines }) {
  const { data: lineup = NO_ENGINES } = useLoaded(
    () => stillOffered(engines, game),
    [game, engines.partner, engines.opponents],
  );
  const { pairs } = FAMILY[game];
  return (pairs && lineup.partner) || lineup.opponents
    ? capital(lineupText(lineup, level, Boolean(pairs)))
    : `${capital(level)} computer players`;
}
