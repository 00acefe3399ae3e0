/** The head of the lobby: what is to be played, and by how many. */
import { CLASSIC, tableSizes } from "../games/catalogue.js";
import { rulesPage } from "../learn/links.js";
import { chosenRules, newTable, numbered } from "../settings/house-rules.js";
import { beforeStarting, hasSets, settle, useTold } from "../settings/settling.js";
import { messageOf } from "../shell/api.js";
import { Choice } from "../shell/fields.js";
import { html, useState } from "../shell/ui.js";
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
  const rules = Object.assign(
    {},
    latest.next_rules ?? latest.rules,
    ...changes.map((it) => it.rules),
  );
  return { name: game, players, rules };
}

/** @param {Game} game @param {number} players */
const nearestSize = (game, players) =>
  tableSizes(game).sort((a, b) => Math.abs(a - players) - Math.abs(b - players))[0];

/** Each choice brings the other along, if it must. @param {TableProps & {games: Game[]}} props */
function HostChoice({ games, ...props }) {
  const { name, players, rules } = asked(props);
  const [note, setNote] = useState("");
  const sizes = [...new Set(games.flatMap(tableSizes))].sort((a, b) => a - b);

  /** @param {Game} game @param {number} wanted */
  async function configure(game, wanted) {
    /** @type {{rules?: object}} */
    const terms = game.name === name ? {} : newTable(game);
    const size = { players: nearestSize(game, wanted) };
    const from = game.name === name ? rules : chosenRules(game);
    const fitted = hasSets(game) ? await settle(game, from, size) : null;
    props.session.send({
      type: "configure",
      ...terms,
      ...size,
      rules: fitted?.rules ?? terms.rules,
    });
    setNote(fitted?.note ?? "");
  }
  /** @param {Game} game @param {number} wanted */
  const choose = (game, wanted) =>
    beforeStarting(configure(game, wanted).catch((it) => setNote(messageOf(it))));

  /** @param {number} wanted */
  function onSeats(wanted) {
    const fitting = games.filter((game) => tableSizes(game).includes(wanted));
    choose(fitting.find((game) => game.name === name) ?? fitting[0], wanted);
  }
  return html`
    <${Choice} label="Seats" value=${players} options=${numbered(sizes)} onChange=${onSeats} />
    <${Choice} label="Game" value=${games.find((game) => game.name === name)}
      options=${games.map((game) => [game, game.title.replace(" Whist", "")])}
      onChange=${(/** @type {Game} */ game) => choose(game, players)} />
    <div class="fitted" role="status">${note && html`<p class="advice">${note}</p>`}</div>`;
}

/** @param {TableProps & {games: Game[]}} props */
export function GameChoice(props) {
  const { games, latest } = props;
  const game = games.find(({ name }) => name === latest.game) ?? games[0];
  const rules = /** @type {import("../games/catalogue.js").HouseRules} */ ({
    ...(latest.next_rules ?? latest.rules),
  });
  const { title } = useTold(game, rules);
  return html`
    <header class="panel game-choice">
      <div class="game-named">
        <h1 aria-live="polite">${(hasSets(game) && title) || game.title}</h1>
        <a href=${rulesPage(latest.game, rules)}>How to play</a>
      </div>
      ${myself(latest)?.host && html`<${HostChoice} ...${props} />`}
      ${latest.game !== CLASSIC && html`<p class="aside">${game.blurb}</p>`}
    </header>`;
}
