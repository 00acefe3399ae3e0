import { SEAT_NAMES, SEATS } from "../cards/names.js";
import { Failure } from "../shell/fields.js";
import { Frame } from "../shell/frame.js";
import { isolated } from "../shell/text.js";
import { classes, html, useEffect, useRef } from "../shell/ui.js";
import { TableRules } from "../table/dialogs/settings.js";
import { listOf, myself, personAt, seatsOf } from "../table/who.js";
import { Chat } from "./chat.js";
import { cutStory, Drawn } from "./cut.js";
import { Invitation } from "./invitation.js";
import { People } from "./people.js";
import { sitting } from "./seats.js";
import { hostHoldUp, WayOn } from "./waiting.js";

/**
 * @import { Seat, View } from "../shell/types.js"
 * @import { TableProps } from "../table/table.js"
 */

/** @param {{session: TableProps["session"], view: View, seat: Seat}} props */
function Chair({ session, view, seat }) {
  const person = personAt(view, seat);
  const mine = seat === view.seat;
  const free = view.me !== null && view.offers.sit.includes(seat);
  const sit = html`
    <button class="button" onClick=${() => session.send(sitting(seat))}>
      Sit ${SEAT_NAMES[seat]}
    </button>`;
  const about = [SEAT_NAMES[seat], mine ? "you" : person?.away && "away"].filter(Boolean);
  return html`
    <div class=${classes("chair", ["bottom", "left", "top", "right"][seatsOf(view).indexOf(seat)], mine && "mine", !person && "empty")}>
      ${view.cut && html`<${Drawn} key=${view.cut.id} cut=${view.cut} seat=${seat} />`}
      <b dir="auto">${person?.name ?? "Computer"}</b>
      ${free ? sit : html`<small>${about.join(", ")}</small>`}
    </div>`;
}

/** @param {View} view */
function guidance(view) {
  if (view.cut) return cutStory(view, view.cut);
  const host = view.people.filter((person) => person.host);
  return myself(view)?.host
    ? "Partners sit opposite. Start when your friends are here: the computer plays any empty seat."
    : `Partners sit opposite. ${listOf(host, isolated) || "The host"} will start the game.`;
}

/** A host who has wandered off can be replaced. @param {TableProps} props */
function MissingHost({ session, latest }) {
  const delay = hostHoldUp(latest);
  return html`
    <div role="status">${delay && html`<p><b>${delay.head}</b> ${delay.text}</p>`}</div>
    <${WayOn} session=${session} holdUp=${delay} />`;
}

/**
 * The room before a game: seats, the invitation and the rules.
 * @param {TableProps & {news: import("./news.js").Bulletin[]}} props
 */
export function Lobby({ news, ...props }) {
  const { session, scene, latest, open } = props;
  const { view } = scene;
  const chairs = useRef(/** @type {HTMLElement | null} */ (null));

  // Everyone should see the cut, wherever they have scrolled to.
  useEffect(() => {
    if (view.cut) chairs.current?.scrollIntoView({ block: "center" });
  }, [view.cut?.id]);

  const hostButtons = html`
    <div class="buttons">
      <button class="button primary large" onClick=${() => session.proceed({ type: "start" })}>
        Start the game
      </button>
      <button class="button large" onClick=${() => session.send({ type: "cut" })}>
        Cut for partners
      </button>
    </div>`;
  const { trouble } = session;
  return html`
    <${Frame} title="Table with friends">
      <h1 class="unseen">Table with friends</h1>
      <div class="lobby">
        <div>
          <section class="panel seating">
            <h2>Take your seats</h2>
            <div ref=${chairs} class="chairs">
              ${SEATS.map((seat) => html`<${Chair} session=${session} view=${view} seat=${seat} />`)}
            </div>
            <p role="status">${guidance(view)}</p>
            <${MissingHost} ...${props} />
            <${Failure} message=${trouble || session.refusal} />
            ${myself(view)?.host && hostButtons}
          </section>
          <section class="panel in-the-room">
            <h2>In the room</h2>
            <${People} ...${props} />
            <${Chat} session=${session} view=${latest} news=${news} />
          </section>
        </div>
        <div>
          <section class=${classes("panel paper", myself(view)?.host && "first")}>
            <h2>Invite your friends</h2>
            <${Invitation} table=${view.id} online=${!trouble} />
          </section>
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
