import { fetchCourts } from "../cards/card.js";
import { useSettings } from "../settings/store.js";
import { Dialog } from "../shell/dialog.js";
import { Broken, Problem, Waiting } from "../shell/frame.js";
import { useLoaded, useWatched } from "../shell/hooks.js";
import { withStyles } from "../shell/parts.js";
import { html, useLayoutEffect, useMemo, useState } from "../shell/ui.js";
import { Session } from "./live/session.js";
import { sceneOf } from "./scene.js";
import { Table } from "./table.js";

/** @import { DialogName } from "./dialogs/dialogs.js" */

export const styles = [
  "layout",
  "bar",
  "felt",
  "seats",
  "trick",
  "hand",
  "status",
  "result",
  "next-steps",
].map((name) => `table/css/${name}.css`);

/**
 * The open dialog, if any. The dialogs and the court cards are left out of the first sight of the
 * table, and fetched during the first trick, so that they are there if the server goes away.
 * @param {import("./table.js").TableProps & {dialog: DialogName | null}} props
 */
function Dialogs({ dialog, ...props }) {
  const due = dialog !== null || props.scene.plays.length > 3;
  const { data, error } = useLoaded(async () => {
    if (!due) return null;
    fetchCourts();
    return withStyles(import("./dialogs/dialogs.js"));
  }, [due]);

  const onClose = () => props.open(null);
  if (!dialog) return null;
  if (data) return html`<${data.DIALOGS[dialog]} ...${props} onClose=${onClose} />`;
  if (!error) return null;
  return html`
    <${Dialog} title="This did not open" onClose=${onClose}>
      <p>The server could not be reached. Load the page again when it is back: your game is safe.</p>
    <//>`;
}

/** @param {{id: string}} props */
export function Page({ id }) {
  const session = useMemo(() => new Session(id), [id]);
  const [dialog, open] = useState(/** @type {DialogName | null} */ (null));
  useWatched(session);
  useSettings();

  useLayoutEffect(() => {
    session.open();
    return () => session.close();
  }, [session]);

  const { latest, problem, trouble, pacer } = session;
  const friends = latest?.mode === "friends";
  const room = useLoaded(
    async () => (friends ? withStyles(import("../room/room.js")) : null),
    [friends],
  );

  // The play waits while the person reads, unless friends would be kept waiting too.
  const reading = dialog !== null && !(friends && latest.seat);
  useLayoutEffect(() => pacer.hold(reading), [reading]);

  if (problem) return html`<${Problem} title="This table did not open" message=${problem} />`;
  if (room.error) return html`<${Broken} />`;
  const Surface = friends ? room.data?.Room : Table;
  if (!latest || !pacer.shown || !Surface) {
    return html`<${Waiting} message=${trouble || "Dealing…"} />`;
  }
  const props = { session, scene: sceneOf(pacer.shown), latest, open };
  return html`<${Surface} ...${props} /><${Dialogs} ...${props} dialog=${dialog} />`;
}
