/** One game, with its choices and the ways to start it. */

import { allGames, forHowMany } from "../games/catalogue.js";
import { rulesPage } from "../learn/links.js";
import { here } from "../shell/edition.js";
import { Frame, Problem } from "../shell/frame.js";
import { navigate } from "../shell/navigation.js";
import { html, useEffect } from "../shell/ui.js";
import { GameStarter } from "./game-starter.js";
import { Picture } from "./picture.js";

/** @import { Game } from "../games/catalogue.js" */

export const styles = [
  "home/home.css",
  "home/game-page.css",
  "home/game-starter.css",
  "room/invitation.css",
];

export const content = async () => ({ games: await allGames() });

/** @param {{game: Game}} props */
const Offer = ({ game }) => html`
  <${Frame} title=${game.title}>
    <div class="game-offer">
      <header>
        <${Picture} game=${game.name} />
        <h1>${game.title}</h1>
        <p class="for-whom">${forHowMany(game)}</p>
        <p>${game.blurb} <a href=${rulesPage(game.name)}>How to play</a></p>
      </header>
      <section class="panel paper" aria-label=${game.title}><${GameStarter} game=${game} /></section>
    </div>
  <//>`;

/** People have kept links to `/games` and to `/games#bid`, from when one page had them all. */
function Forward() {
  const name = here().hash.slice(1);
  useEffect(() => navigate(name ? `/games/${name}` : "/", { replace: true }), []);
  return null;
}

/** @param {{name?: string, games: Game[]}} props */
export function Page({ name, games }) {
  if (!name) return html`<${Forward} />`;
  const game = games.find((each) => each.name === name);
  return game
    ? html`<${Offer} game=${game} />`
    : html`<${Problem} title="No such game" message="There is no game of that name here." />`;
}
