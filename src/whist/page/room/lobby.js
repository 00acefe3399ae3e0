import { listOf } from "../cloth/who.js";
import { allGames, tableSizes } from "../games/catalogue.js";
import { rulesSettled, TableLine } from "../settings/settling.js";
import { edition } from "../shell/edition.js";
import { Failure } from "../shell/fields.js";
import { Broken, Frame, Waiting } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { isolated } from "../shell/text.js";
import { classes, html } from "../shell/ui.js";
import { isOneDevice, myself } from "../table/company.js";
import { TableRules } from "../table/dialogs/settings.js";
import { Chairs } from "./chairs.js";
import { Chat } from "./chat.js";
import { cutStory } from "./cut.js";
import { isWaiting, roundOfPlay } from "./cutting-in.js";
import { AddCompanion } from "./device/add-companion.js";
import { GameChoice } from "./game-choice.js";
import { Invitation } from "./invitation.js";
import { KeepButton, offersKeeping } from "./keeping/button.js";
import { People } from "./people.js";
import { hasPartners } from "./seat-words.js";
import { hostHoldUp, WayOn } from "./waiting.js";

/**
 * @import { Game } from "../games/catalogue.js"
 * @import { View } from "../shell/types.js"
 * @import { TableProps } from "../table/table.js"
 */

/** @param {View} view */
function guidance(view) {
  if (view.cut) return cutStory(view, view.cut);
  const host = view.people.filter((person) => person.host);
  const sides = hasPartners(view) ? "Partners sit opposite." : "There are no partners.";
  if (isOneDevice(view)) return `${sides} The computer plays any empty seat.`;
  return myself(view)?.host
    ? `${sides} Start when your friends are here: the computer plays any empty seat.`
    : `${sides} ${listOf(host, isolated) || "The host"} will start the game.`;
}

/** A host should not start without noticing who is left standing. @param {View} view @param {Game[]} games */
function shortOfSeats(view, games) {
  const standing = view.people.filter((person) => isWaiting(view, person));
  if (!standing.length) return "";
  const later = `cut in between ${roundOfPlay(view)}s`;
  if (view.cut || view.hand_number) {
    return `${listOf(standing)} ${standing.length > 1 ? "sit" : "sits"} out, and will ${later}.`;
  }
  const shortage = `There is no seat for ${listOf(standing)}. They will ${later}`;
  if (view.seats.length === Math.max(...games.flatMap(tableSizes))) return `${shortage}.`;
  return myself(view)?.host
    ? `${shortage}, unless you choose more seats at the top of this page.`
    : `${shortage}, unless the host adds seats.`;
}

/** A host who has wandered off can be replaced. @param {TableProps} props */
function MissingHost({ session, latest }) {
  const delay = hostHoldUp(latest);
  return html`
    <div role="status">${delay && html`<p><b>${delay.head}</b> ${delay.text}</p>`}</div>
    <${WayOn} session=${session} holdUp=${delay} />`;
}

/** @param {TableProps} props */
function Keeping(props) {
  const { name, leisure } = props.latest;
  if (!offersKeeping(props.latest)) return null;
  const kept = leisure ? "This table is kept, and played at leisure." : "This table is kept.";
  return html`
    <div class="keep-offer">
      <p>${name ? kept : "Meet here every week, or play at leisure over days."}</p>
      <${KeepButton} ...${props} />
    </div>`;
}

/**
 * The room before a game: seats, the invitation and the rules.
 * @param {TableProps & {news: import("./news.js").Bulletin[], hasChat: boolean}} props
 */
export function Lobby({ news, hasChat, ...props }) {
  const { session, scene, latest, open } = props;
  const { view } = scene;
  const { data: games, error, retrying } = useLoaded(allGames);
  if (error) return html`<${Broken} retrying=${retrying} />`;
  if (!games) return html`<${Waiting} message="Laying the table…" />`;
  const shortage = shortOfSeats(view, games);

  const start = () => rulesSettled().then(() => session.proceed({ type: "start" }));
  const hostButtons = html`
    <div class="buttons">
      <button class="button primary large" onClick=${start}>
        Start the game
      </button>
      ${
        hasPartners(view) &&
        html`<button class="button large" onClick=${() => session.send({ type: "cut" })}>
          Cut for partners
        </button>`
      }
    </div>`;
  const { trouble } = session;
  const invitation = html`
    <section class=${classes("panel paper", myself(view)?.host && "first")}>
      <h2>Invite your friends</h2>
      <${Invitation} table=${view.id} online=${!trouble} />
    </section>`;
  return html`
    <${Frame} title=${latest.name ?? "Table with friends"}>
      <${GameChoice} ...${props} games=${games} />
      <div class="lobby">
        <div>
          <section class="panel seating">
            <h2>Take your seats</h2>
            <${Chairs} session=${session} view=${view} />
            <p role="status">${guidance(view)} ${shortage && html`<b>${shortage}</b>`}</p>
            <${MissingHost} ...${props} />
            <${Failure} message=${trouble || session.refusal} />
            <${TableLine} view=${{ ...latest, rules: latest.next_rules ?? latest.rules }} />
            ${myself(view)?.host && hostButtons}
            <${Keeping} ...${props} />
            <${AddCompanion} ...${props} />
          </section>
          <section class="panel in-the-room">
            <h2 class="table-name" dir="auto">${latest.name ?? "In the room"}</h2>
            <${People} ...${props} />
            ${hasChat && html`<${Chat} session=${session} view=${latest} news=${news} />`}
          </section>
        </div>
        <div>
          ${edition.served && invitation}
          <section class="panel paper">
            <h2>The game</h2>
            <${TableRules} ...${props} />
            <div class="buttons">
              <button class="button" onClick=${() => open("settings")}>Settings</button>
              ${view.me !== null && html`<button class="button" onClick=${() => open("leave")}>Leave the table</button>`}
            </div>
          </section>
        </div>
      </div>
    <//>`;
}
