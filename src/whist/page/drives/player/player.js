/** A player's page. It keeps one address all evening, and shows whatever is next for them. */
import { Broken, Waiting } from "../../shell/frame.js";
import { useLoaded, useRedraw } from "../../shell/hooks.js";
import { loadPart } from "../../shell/parts.js";
import { html, useLayoutEffect, useRef } from "../../shell/ui.js";
import { DriveFrame } from "../frame.js";
import { Between } from "./between.js";
import { Finished } from "./finished.js";
import { Joining } from "./joining.js";
import { Lobby } from "./lobby.js";
import { NotPlaying } from "./not-playing.js";
import { isStoodInFor, lineOf, tableDue } from "./own.js";
import { WithRealCards } from "./real-cards.js";

/** @import { DriveProps, DriveView } from "../types.js" */

export const styles = ["drives/standings.css", "drives/player/player.css"];

/**
 * The table on show. It stays after the drive has its score, until its last trick has been seen.
 * Opening a table takes a seat back, so none is open while the computer plays for the person.
 * @param {DriveView} view
 */
function useTable(view) {
  const visit = useRef(/** @type {{id: string, hand: number, again: boolean} | null} */ (null));
  const redraw = useRedraw();
  const { hand, table, me } = view;
  const due = tableDue(view);
  const counts = visit.current && lineOf(view, visit.current.hand);
  if (due) visit.current = { id: due, hand, again: false };
  else if (!counts || me?.absent) visit.current = null;

  /** @param {typeof visit.current} next */
  function show(next) {
    visit.current = next;
    redraw();
  }
  return {
    shown: visit.current,
    leave: () => show(null),
    revisit: () => table && show({ id: table, hand, again: true }),
  };
}

/** @param {DriveProps & {onTable: () => void}} props */
function Stage(props) {
  const { phase, cards, me } = props.view;
  if (phase === "over") return html`<${Finished} ...${props} />`;
  if (!me) return html`<${Joining} ...${props} />`;
  if (me.status !== "playing") return html`<${NotPlaying} ...${props} />`;
  if (phase === "lobby") return html`<${Lobby} ...${props} />`;
  return html`<${cards === "real" ? WithRealCards : Between} ...${props} />`;
}

/** @param {DriveProps} props */
export function Player({ session, view }) {
  const { shown, leave, revisit } = useTable(view);
  const was = useRef(view.me);
  was.current = view.me ?? was.current;
  // It is fetched in the lobby, so that the first hand need not wait for it.
  const [wanted, ahead] = [view.cards === "screen" && view.me !== null, !shown];
  const table = useLoaded(
    async () => wanted && loadPart(() => import("../../table/page.js"), { ahead }),
    [wanted, ahead],
  );

  // Only a person opens a page. One that was merely left open waits for its button.
  useLayoutEffect(() => {
    if (isStoodInFor(view)) session.send({ type: "here" });
  }, []);
  useLayoutEffect(() => void scrollTo(0, 0), [view.hand, view.phase, view.me?.status]);

  if (!shown) {
    return html`
      <${DriveFrame} session=${session} view=${view} paper narrow>
        <div class="player"><${Stage} session=${session} view=${view} was=${was.current} onTable=${revisit} /></div>
      <//>`;
  }
  if (table.error) return html`<${Broken} retrying=${table.retrying} />`;
  if (!table.data) return html`<${Waiting} message="Dealing…" />`;
  const drive = { session, view, onLeave: leave, lingers: shown.again };
  return html`<${table.data.Page} key=${shown.id} id=${shown.id} drive=${drive} />`;
}
