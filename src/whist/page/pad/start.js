/** Beginning a score pad, going back to one, and the family's games over the years. */
import { count } from "../cards/names.js";
import { allGames, CLASSIC, forHowMany } from "../games/catalogue.js";
import { chosenRules, HouseRulesForm } from "../settings/house-rules.js";
import { ClassicRules } from "../settings/rules-form.js";
import { rulesSettled } from "../settings/settling.js";
import { settings } from "../settings/store.js";
import { get, post } from "../shell/api.js";
import { Choice, Failure } from "../shell/fields.js";
import { Frame } from "../shell/frame.js";
import { useTask } from "../shell/hooks.js";
import { navigate } from "../shell/navigation.js";
import { html, useRef, useState } from "../shell/ui.js";
import { NameFields } from "./names.js";
import { day, together } from "./words.js";

/**
 * @import { Game, HouseRules } from "../games/catalogue.js"
 * @import { api } from "../shell/types.js"
 */

export const styles = ["pad/pad.css"];

export async function content() {
  const [games, family] = await Promise.all([allGames(), get("/api/me/pads")]);
  return { games, family };
}

const FIRST_FEW = 5;

/** Those of its last pad, or else those that the person plays by on the screen. @param {Game} game @param {api.PadListed[]} pads */
function usualRules(game, pads) {
  const own = game.name === CLASSIC ? settings.rules : {};
  const last = pads.find((pad) => pad.game === game.name);
  return /** @type {HouseRules} */ ({ ...chosenRules(game), ...own, ...last?.rules });
}

/** @param {{games: Game[], family: api.Family}} props */
function NewPad({ games, family: { pads, totals } }) {
  /** @param {Game} game */
  const usual = (game) => ({ game, rules: usualRules(game, pads) });
  const [terms, setTerms] = useState(() =>
    usual(games.find(({ name }) => name === pads[0]?.game) ?? games[0]),
  );
  const [typed, setTyped] = useState(pads[0]?.names ?? []);
  const { run, error } = useTask();
  const { game, rules } = terms;
  const names = Array.from({ length: Number(rules.players) }, (_, place) => typed[place] ?? "");
  const latest = useRef(rules);
  latest.current = rules;

  /** @param {HouseRules} change */
  function onRules(change) {
    latest.current = { ...latest.current, ...change };
    setTerms((now) => (now.game === game ? { game, rules: { ...now.rules, ...change } } : now));
  }
  async function begin() {
    await rulesSettled();
    // A rubber has a target of its own.
    const { target, ...others } = latest.current;
    const asked = others.rubber ? others : latest.current;
    navigate(`/pad/${(await post("/api/pads", { game: game.name, rules: asked, names })).id}`);
  }
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    run(begin);
  }
  return html`
    <section class="panel paper pad-new">
      <h2>A new game</h2>
      <${Choice} label="Game" about=${forHowMany(game)} loose value=${game}
        options=${games.map((each) => [each, each.title.replace(" Whist", "")])}
        onChange=${(/** @type {Game} */ chosen) => setTerms(usual(chosen))} />
      ${
        game.name === CLASSIC
          ? html`
              <details class="more-settings">
                <summary>House rules</summary>
                <div><${ClassicRules} rules=${rules} onChange=${onRules} /></div>
              </details>`
          : html`<${HouseRulesForm} key=${game.name} game=${game} rules=${rules} starting onChange=${onRules} />`
      }
      <form onSubmit=${onSubmit}>
        <h3>Who is playing?</h3>
        <p class="aside">Go round the table to the left.${game.partnership && " Partners sit opposite."}</p>
        <${NameFields} names=${names} pairs=${game.partnership}
          known=${totals[0]?.names.map(({ name }) => name)}
          onChange=${(/** @type {string[]} */ now) => setTyped([...now, ...typed.slice(now.length)])} />
        <${Failure} message=${error} />
        <button class="button primary large">Start scoring</button>
      </form>
    </section>`;
}

/** @param {{title: string, pads: api.PadListed[], few: number}} props */
function Pads({ title, pads, few }) {
  const [most, setMost] = useState(few);
  if (!pads.length) return null;
  return html`
    <section class="panel">
      <h2>${title}</h2>
      <ul class="pad-list">
        ${pads.slice(0, most).map(
          (pad) => html`
            <li key=${pad.id}>
              <a href="/pad/${pad.id}">
                <b>${pad.title}, ${day(pad.created)}</b>
                <span>
                  ${
                    pad.winners.length
                      ? `Won by ${together(pad.winners)}`
                      : `${together(pad.names)}, after ${count(pad.hands, "hand")}`
                  }
                </span>
              </a>
            </li>`,
        )}
      </ul>
      ${pads.length > most && html`<button class="button" onClick=${() => setMost(pads.length)}>Show all ${pads.length}</button>`}
    </section>`;
}

/** @param {{totals: api.FamilyTotals[]}} props */
function Totals({ totals }) {
  const [shown, setShown] = useState(totals[0]);
  return html`
    <section class="panel" id="family">
      <h2>The family's games</h2>
      ${
        totals.length > 2 &&
        html`<${Choice} label="Year" loose value=${shown} onChange=${setShown}
          options=${totals.map((each) => [each, String(each.year ?? "All")])} />`
      }
      ${
        shown &&
        html`
          <table class="ledger">
            <thead><tr><td></td><th scope="col">Won</th><th scope="col">Played</th></tr></thead>
            <tbody>
              ${shown.names.map(
                ({ name, won, played }) => html`
                  <tr><th scope="row" class="own-words"><bdi>${name}</bdi></th><td>${won}</td><td>${played}</td></tr>`,
              )}
            </tbody>
          </table>`
      }
      <p class="aside">
        Every finished game adds up here by name: those on a pad, and those played by sharing this device.
      </p>
    </section>`;
}

/** @param {{games: Game[], family: api.Family}} props */
export const Page = ({ games, family }) => html`
  <${Frame} title="Score pad">
    <h1>Score pad</h1>
    <p>For a game with real cards. It says who deals, and does the adding up.</p>
    <div class="pad-start">
      <div>
        <${Pads} title="Go on with a game" few=${2} pads=${family.pads.filter((pad) => !pad.winners.length)} />
        <${NewPad} games=${games} family=${family} />
      </div>
      <div>
        <${Totals} totals=${family.totals} />
        <${Pads} title="Finished pads" few=${FIRST_FEW} pads=${family.pads.filter((pad) => pad.winners.length)} />
      </div>
    </div>
  <//>`;
