/** Where a link to a family's house rules leads. Nothing changes until the person takes them. */
import { otherGames } from "../games/catalogue.js";
import { rulesPage } from "../learn/links.js";
import { chooseRules } from "../settings/house-rules.js";
import { readCode } from "../settings/rules-code.js";
import { inUse, savedRules, saveRules } from "../settings/saved-rules.js";
import { hasSets, Line, useTold } from "../settings/settling.js";
import { settingsKnown, useSettings } from "../settings/store.js";
import { Failure } from "../shell/fields.js";
import { Frame, Problem } from "../shell/frame.js";
import { useTask } from "../shell/hooks.js";
import { navigate } from "../shell/navigation.js";
import { html } from "../shell/ui.js";
import { startSolo } from "./start.js";

/** @import { NamedRules } from "../settings/rules-code.js" */

export const content = async () => ({ games: (await otherGames()).filter(hasSets) });

const Damaged = () => html`
  <${Problem} title="This link is damaged"
    message="Its rules cannot be read. Part of it may have been lost on the way, so ask for it to be sent again." />`;

/** @param {NamedRules} named */
function whatIsKept({ game, name, rules }) {
  const usual = `They become your rules for ${game.title}`;
  if (!name) return `${usual}.`;
  const clash = savedRules(game).some((it) => it.name === name && !inUse(it.rules, rules));
  return `${usual}, and ${clash ? "replace those that you saved" : "are saved"} under this name.`;
}

/** @param {{named: NamedRules}} props */
function Offer({ named }) {
  useSettings();
  const { game, name, rules } = named;
  const told = useTold(game, rules);
  const { run, error } = useTask();
  if (told.note) return html`<${Damaged} />`;

  /** @param {() => unknown} next */
  const take = (next) => () =>
    run(async () => {
      await (name ? saveRules(named) : settingsKnown());
      chooseRules(game, rules);
      await next();
    });
  return html`
    <${Frame} title="House rules" paper narrow>
      <h1 class="rules-name"><bdi>${name || told.title || "House rules"}</bdi></h1>
      <p>These are rules for ${game.title}, with ${rules.players} players. <a href=${rulesPage(game.name, rules)}>How to play</a></p>
      <${Line} line=${told.line} />
      <p class="buttons">
        <button class="button primary" onClick=${take(() => startSolo(game.name))}>Play now</button>
        <button class="button" onClick=${take(() => navigate(`/games/${game.name}`))}>Keep for later</button>
      </p>
      <${Failure} message=${error || told.error} />
      <p class="aside">${whatIsKept(named)}</p>
    <//>`;
}

/** A message may add a full stop to a link. @param {{code: string, games: import("../games/catalogue.js").Game[]}} props */
export function Page({ code = "", games }) {
  const named = readCode(code.replace(/[^\w-]+$/, ""), games);
  return named ? html`<${Offer} named=${named} />` : html`<${Damaged} />`;
}
