/** One hand from a file, and what can be done with it. */
import { count, SEAT_NAMES } from "../../cards/names.js";
import { playImported } from "../../home/start.js";
import { navigate } from "../../shell/navigation.js";
import { html } from "../../shell/ui.js";
import { TaskButton, Trump } from "../parts.js";

/** @typedef {Omit<import("../../shell/types.js").api.PbnRecordShown, "number" | "title">} PlayedCards */

/** @param {PlayedCards} cards */
function playText({ plays, tricks }) {
  if (!plays.length) return "no cards played";
  const tally = `North–South ${tricks.NS}, East–West ${tricks.EW}`;
  return plays.length === 52 ? tally : `${count(plays.length, "card")} played: ${tally}`;
}

/**
 * @param {{name: unknown, cards: PlayedCards, id: () => Promise<string>}} props
 *   `id` stores the hand, if it is not stored yet.
 */
export function Entry({ name, cards, id }) {
  const review = html`
    <${TaskButton} class=${cards.plays.length ? "primary" : ""}
      task=${async () => navigate(`/review/${await id()}`)}>
      ${cards.plays.length ? "Review" : "See the cards"}
    <//>`;
  return html`
    <li class="entry">
      <span>
        <b>${name}</b>
        <span class="aside">
          <${Trump} trump=${cards.trump} /> · ${SEAT_NAMES[cards.dealer]} dealt · ${playText(cards)}
        </span>
      </span>
      <div class="buttons">
        ${review}
        <${TaskButton} class=${cards.plays.length ? "" : "primary"}
          task=${async () => playImported(await id(), "S")}>Play the deal<//>
      </div>
    </li>`;
}
