import { fetchCourts } from "../cards/card.js";
import { Door } from "../room/door.js";
import { Lobby } from "../room/lobby.js";
import { useSettings } from "../settings/store.js";
import { Problem, Waiting } from "../shell/frame.js";
import { useWatched } from "../shell/hooks.js";
import { html, useLayoutEffect, useMemo, useState } from "../shell/ui.js";
import { DIALOGS } from "./dialogs/dialogs.js";
import { Session } from "./live/session.js";
import { sceneOf } from "./scene.js";
import { Table } from "./table.js";

export const styles = [
  ...["layout", "bar", "felt", "seats", "trick", "hand", "status", "result", "dialogs"].map(
    (name) => `table/css/${name}.css`,
  ),
  ...["invitation", "lobby", "chat", "table-chat"].map((name) => `room/${name}.css`),
];

/** @param {{id: string}} props */
export function Page({ id }) {
  const session = useMemo(() => new Session(id), [id]);
  const [dialog, open] = useState(/** @type {keyof typeof DIALOGS | null} */ (null));
  const [watching, setWatching] = useState(false);
  useWatched(session);
  useSettings();

  useLayoutEffect(() => {
    session.open().then(fetchCourts);
    return () => session.close();
  }, [session]);

  const { latest, problem, trouble } = session;
  const { shown } = session.pacer;
  // The play waits while the person reads, unless friends would be kept waiting too.
  const reading = dialog !== null && (latest?.mode === "solo" || !latest?.seat);
  useLayoutEffect(() => session.pacer.hold(reading), [reading]);

  if (problem) return html`<${Problem} title="This table did not open" message=${problem} />`;
  if (!latest || !shown) {
    return html`<${Waiting} message=${trouble || "Dealing…"} />`;
  }
  if (latest.mode === "friends" && latest.me === null && !latest.removed && !watching) {
    return html`<${Door} session=${session} view=${latest} onWatch=${() => setWatching(true)} />`;
  }
  const props = { session, scene: sceneOf(shown), latest, open };
  return html`
    <${shown.stage === "lobby" ? Lobby : Table} ...${props} />
    ${dialog && html`<${DIALOGS[dialog]} ...${props} onClose=${() => open(null)} />`}`;
}
