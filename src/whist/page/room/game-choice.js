/** The head of the lobby: what is to be played, and by how many. */
import { CLASSIC, tableSizes } from "../games/catalogue.js";
import { rulesPage } from "../learn/links.js";
import { newTable, numbered } from "../settings/house-rules.js";
import { Choice } from "../shell/fields.js";
import { html } from "../shell/ui.js";
import { myself } from "../table/company.js";

/**
 * @import { Game } from "../games/catalogue.js"
 * @import { TableProps } from "../table/table.js"
 */

/** As the host last asked, though the server may not have answered yet. @param {TableProps} props */
function asked({ session, latest }) {
  const changes = session.outbox.pending.filter(({ type }) => type === "configure");
  const { game, players } = Object.assign(
    { game: latest.game, players: latest.seats.length },
    ...changes,
  );
  return { name: game, players };
}

/** @param {Game} game @param {number} players */
const nearestSize = (game, players) =>
  tableSizes(game).sort((a, b) => Math.abs(a - players) - Math.abs(b - players))[0];

/** Each choice brings the other along, if it must. @param {TableProps & {games: Game[]}} props */
function HostChoice({ games, ...props }) {
  const { name, players } = asked(props);
  const sizes = [...new Set(games.flatMap(tableSizes))].sort((a, b) => a - b);

  /** @param {Game} game @param {number} wanted */
  function choose(game, wanted) {
    const terms = game.name === name ? {} : newTable(game);
    props.session.send({ type: "configure", ...terms, players: nearestSize(game, wanted) });
  }
  /** @param {number} wanted */
  function onSeats(wanted) {
    const fitting = games.filter((game) => tableSizes(game).includes(wanted));
    choose(fitting.find((game) => game.name === name) ?? fitting[0], wanted);
  }
  return html`
    <${Choice} label="Seats" value=${players} options=${numbered(sizes)} onChange=${onSeats} />
    <${Choice} label="Game" value=${games.find((game) => game.name === name)}
      options=${games.map((game) => [game, game.title.replace(" Whist", "")])}
      onChange=${(/** @type {Game} */ game) => choose(game, players)} />`;
}

/** @param {TableProps & {games: Game[]}} props */
export function GameChoice(props) {
  const { games, latest } = props;
  const game = games.find(({ name }) => name === latest.game);
  return html`
    <header class="panel game-choice">
      <div class="game-named">
        <h1 aria-live="polite">${game?.title}</h1>
        <a href=${rulesPage(latest.game)}>How to play</a>
      </div>
      ${myself(latest)?.host && html`<${HostChoice} ...${props} />`}
      ${latest.game !== CLASSIC && html`<p class="aside">${game?.blurb}</p>`}
    </header>`;
}
