/** The rules that a person has saved under names. Each set is one of their settings. */
import { ShareLink } from "../coach/share.js";
import { Question } from "../shell/fields.js";
import { html, useState } from "../shell/ui.js";
import { codeOf, LONGEST_NAME, readCode } from "./rules-code.js";
import { alike, givenUp } from "./settling.js";
import { changeSettings, ruleSetting, settings, settingsKnown, useSettings } from "./store.js";

/**
 * @import { Game, HouseRules } from "../games/catalogue.js"
 * @import { NamedRules } from "./rules-code.js"
 */

const SLOTS = Array.from({ length: 8 }, (_, at) => `saved_${at + 1}`);

/** @param {Game} game */
export const savedRules = (game) =>
  SLOTS.flatMap((slot) => {
    const saved = readCode(String(settings.houseRules[ruleSetting(game.name, slot)]), [game]);
    return saved ? { ...saved, slot } : [];
  });

/** A family's rules are theirs however many sit down. @param {HouseRules} saved @param {HouseRules} rules */
export const inUse = (saved, rules) => alike({ ...saved, players: rules.players }, rules);

/** In use, or as much of them as fits this table. @param {Game} game @param {HouseRules} saved @param {HouseRules} rules */
export const isChosen = (game, saved, rules) =>
  inUse(saved, rules) || inUse(saved, { ...rules, ...givenUp(game, rules) });

/** @param {Game} game @param {string} slot @param {string | false} code */
const keep = (game, slot, code) => changeSettings({ rules: { [slot]: code } }, game.name);

/** They take the place of any of the same name. @param {NamedRules} named */
export async function saveRules(named) {
  await settingsKnown();
  const saved = savedRules(named.game);
  const slot =
    saved.find(({ name }) => name === named.name)?.slot ??
    SLOTS.find((each) => !saved.some(({ slot }) => slot === each));
  if (!slot) throw new Error(`You have ${SLOTS.length} sets of rules saved. Delete one first.`);
  keep(named.game, slot, codeOf(named));
}

/** The ways to save these rules and to pass them on. @param {{game: Game, rules: HouseRules}} props */
export function Keeping({ game, rules }) {
  useSettings();
  const [sharing, setSharing] = useState(false);
  const saved = savedRules(game);
  const chosen = saved.find((each) => isChosen(game, each.rules, rules));
  const name = chosen?.name ?? "";
  const shared = !chosen || inUse(chosen.rules, rules) ? { game, name, rules } : chosen;
  /** @param {ReturnType<typeof savedRules>[number]} set */
  const line = ({ name, slot }) => html`
    <li key=${slot}>
      <bdi>${name}</bdi>
      <button class="button" onClick=${() => keep(game, slot, false)}>Delete<span class="unseen"> ${name}</span></button>
    </li>`;
  return html`
    <div class="keeping">
      <${Question} label="Save these rules under a name" button="Save" maxlength=${LONGEST_NAME}
        pattern=".*\\S.*" dir="auto" onAnswer=${(/** @type {string} */ name) => saveRules({ game, name, rules })} />
      <div role="status">${name && html`<p>These rules are saved as <b><bdi>${name}</bdi></b>.</p>`}</div>
      ${
        sharing
          ? html`<${ShareLink} label="A link to these rules" path="/rules/${codeOf(shared)}" />`
          : html`<p><button class="button" onClick=${() => setSharing(true)}>Share these rules</button></p>`
      }
      ${saved.length > 0 && html`<ul aria-label="Your saved rules">${saved.map(line)}</ul>`}
    </div>`;
}
