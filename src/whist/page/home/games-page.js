/** The games other than classic Whist, to choose from. */

import { Fan } from "../cards/card.js";
import { forHowMany, otherGames } from "../games/catalogue.js";
import { rulesPage } from "../learn/links.js";
import { LevelChoice } from "../settings/rules-form.js";
import { changeSettings, useSettings } from "../settings/store.js";
import { Frame } from "../shell/frame.js";
import { html } from "../shell/ui.js";
import { GameStarter } from "./game-starter.js";

/** @import { Game } from "../games/catalogue.js" */

export const styles = ["home/games.css", "home/game-starter.css"];

export const content = async () => ({ games: await otherGames() });

/** @param {{game: Game}} props */
const Offer = ({ game }) => html`
  <section class="panel game-offer" id=${game.name} aria-label=${game.title}>
    <header>
      <${Fan} cards=${game.cards} />
      <div>
        <h2>${game.title}</h2>
        <p>${forHowMany(game)}</p>
      </div>
    </header>
    <p>${game.blurb} <a href=${rulesPage(game.name)}>How to play<span class="unseen"> ${game.title}</span></a></p>
    <${GameStarter} game=${game} />
  </section>`;

/** @param {{games: Game[]}} props */
export function Page({ games }) {
  const { level } = useSettings();
  return html`
    <${Frame} title="More games">
      <header class="games-welcome">
        <div>
          <h1>More games</h1>
          <p>A Whist for any number from two to seven. The computer fills the empty seats.</p>
        </div>
        <${LevelChoice} level=${level} onChange=${changeSettings} />
      </header>
      <div class="game-offers">${games.map((game) => html`<${Offer} game=${game} />`)}</div>
    <//>`;
}
