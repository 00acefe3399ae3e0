import { listOf } from "../cloth/who.js";
import { aboutGame, CLASSIC } from "../games/catalogue.js";
import { AskName } from "../home/questions.js";
import { WayBack } from "../home/way-back.js";
import { rulesPage } from "../learn/links.js";
import { TableLine } from "../settings/settling.js";
import { newId, post } from "../shell/api.js";
import { Frame } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { remember } from "../shell/memory.js";
import { isolated } from "../shell/text.js";
import { html } from "../shell/ui.js";
import { isOut } from "./seat-words.js";
import { offeredSeats } from "./seats.js";

/** @import { View } from "../shell/types.js" */

/**
 * Enters the room, and takes a free seat so that nobody is left out for not knowing to.
 * @param {import("../table/live/session.js").Session} session @param {string} name
 */
export async function enter(session, name) {
  /** @param {object} action @returns {Promise<View>} */
  const act = (action) => post(`${session.path}/actions`, { id: newId(), ...action });
  const view = await act({ type: "join", name });
  remember("name", name);
  if (view.seat || view.phase === "playing") return;
  // Another newcomer may get to a seat first; then the next is tried.
  for (const seat of offeredSeats(view)) {
    if (await act({ type: "sit", seat }).catch(() => null)) return;
  }
}

const NUMBERS = ["three", "four", "five", "six", "seven"];

/** What a newcomer should know before giving a name. @param {View} view */
function prospects(view) {
  const { open_seats, seats, phase } = view;
  if (!open_seats.length) {
    const all = seats.length === 2 ? "Both" : `All ${NUMBERS[seats.length - 3]}`;
    return `${all} seats are taken. You can still join: you watch and chat until it is your turn to cut in.`;
  }
  if (open_seats.every((seat) => isOut(view, seat))) {
    return "A game is under way. You can take a seat for the next one.";
  }
  return phase === "playing" ? "A hand is under way. You can take a seat for the next one." : "";
}

/** Nothing, for classic Whist. @param {string} game */
const useOtherGame = (game) =>
  useLoaded(async () => (game === CLASSIC ? null : aboutGame(game)), [game]).data;

/** @param {{session: import("../table/live/session.js").Session, view: View, onWatch: () => void}} props */
export function Door({ session, view, onWatch }) {
  const { people } = view;
  const game = useOtherGame(view.game);
  const names = listOf(people, isolated);
  const here = names && `${names} ${people.length > 1 ? "are" : "is"} here.`;
  return html`
    <${Frame} title="Join the table" paper narrow>
      <h1>You are invited to ${game?.title ?? "Whist"}</h1>
      ${game && html`<p>${game.blurb} <a href=${rulesPage(view.game, view.rules)}>How to play</a></p>`}
      ${game && html`<${TableLine} view=${view} />`}
      ${view.name && html`<p>The table is <b><bdi class="table-name">${view.name}</bdi></b>${view.leisure && ", where a game is played at leisure, over hours or days"}.</p>`}
      <p>${here} ${prospects(view)}</p>
      <${AskName} button="Join" onAnswer=${(/** @type {string} */ name) => enter(session, name)} />
      <div class="buttons">
        <button class="button" onClick=${onWatch}>Just watch</button>
        ${people.some(({ seat }) => seat) && html`<${WayBack} table=${view.id} />`}
      </div>
    <//>`;
}
