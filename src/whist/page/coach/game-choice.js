/** Choosing which game a page shows. */
import { here } from "../shell/edition.js";
import { Choice } from "../shell/fields.js";
import { useKept } from "../shell/place.js";
import { html } from "../shell/ui.js";

/** The game that was chosen here, or else that the address names, if any. */
export const useChosenGame = () => useKept("game", here().searchParams.get("game"));

/** "Classic", "German". @param {string} title */
const shortly = (title) => title.replace(/ ?Whist$/, "") || "Classic";

/** @param {{games: {game: string, title: string}[], game: string, onChange: (game: string) => void}} props */
export const GameChoice = ({ games, game, onChange }) =>
  games.length > 1 &&
  html`
    <div class="which-game">
      <${Choice} label="Game" value=${game} onChange=${onChange} loose
        options=${games.map((each) => [each.game, shortly(each.title)])} />
    </div>`;
