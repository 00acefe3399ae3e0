import { fetchCourts } from "../cards/card.js";
import { styles as clothStyles } from "../cloth/cloth.js";
import { loadGame } from "../games/load.js";
import { settings, useSettings } from "../settings/store.js";
import { Dialog } from "../shell/dialog.js";
import { Broken, Fetched, Problem, TryAgain, Waiting, whyMissing } from "../shell/frame.js";
import { useLoaded, useWatched } from "../shell/hooks.js";
import { useOwner } from "../shell/owner.js";
import { loadPart } from "../shell/parts.js";
import { keep, kept } from "../shell/place.js";
import { html, useLayoutEffect, useMemo, useState } from "../shell/ui.js";
import { Session } from "./live/session.js";
import { sceneOf } from "./scene.js";
import { Table } from "./table.js";

/**
 * @import { DialogName } from "./dialogs/dialogs.js"
 * @import { Scene } from "./scene.js"
 */

export const styles = [
  "table/css/layout.css",
  "table/css/bar.css",
  ...clothStyles,
  "cloth/css/hand.css",
  "table/css/status.css",
];

/** Whether the first trick is whole, by when the rest of the table should be on its way. @param {Scene | null} scene */
const underWay = (scene) => Boolean(scene?.won || scene?.taken.length || scene?.result);

/** What the settings add to a table, which must be there by its first card. @param {Session} session */
async function loadHelps(session) {
  const [lying] = await Promise.all([
    settings.trickWaits && loadPart(() => import("./play/lying-trick.js")),
    settings.spoken && loadPart(() => import("./play/speaker.js")),
    settings.textSize > 100 && loadPart(() => import("./large-text.js")),
  ]);
  if (lying) session.trick ??= new lying.LyingTrick(session);
}

/** The parts that show a hand's end, once they have come. @param {Scene | null} scene */
function useResults(scene) {
  const [due, ahead] = [underWay(scene), !scene?.result];
  const { data, ...trouble } = useLoaded(
    async () => (due ? loadPart(() => import("./results/results.js"), { ahead }) : undefined),
    [due, ahead],
  );
  return { data, ...(ahead ? {} : trouble) };
}

/**
 * The open dialog, if any. The dialogs and the court cards are left out of the first sight of the
 * table, and fetched during the first trick, so that they are there if the server goes away.
 * @param {import("./table.js").TableProps & {dialog: DialogName | null}} props
 */
function Dialogs({ dialog, ...props }) {
  const ahead = dialog === null;
  const due = !ahead || underWay(props.scene);
  const { data, error, retrying } = useLoaded(
    async () => due && loadPart(() => import("./dialogs/dialogs.js"), { ahead }),
    [due, ahead],
  );
  useLoaded(async () => due && fetchCourts(), [due]);

  // Fetching the dialogs again may take a reload, after which the one that was asked for opens.
  const awaited = data ? null : dialog;
  useLayoutEffect(() => keep("dialog", awaited), [awaited]);

  const onClose = () => props.open(null);
  if (!dialog) return null;
  if (data) return html`<${data.DIALOGS[dialog]} ...${props} onClose=${onClose} />`;
  if (!error) return null;
  return html`
    <${Dialog} title="This did not open" onClose=${onClose}>
      <p role="alert">${whyMissing(retrying)}</p>
      ${!retrying && html`<${TryAgain} />`}
    <//>`;
}

/** @param {{id: string, drive?: unknown}} props A drive's page shows its tables itself, and gives `drive`. */
export function Page({ id, drive }) {
  const session = useMemo(() => new Session(id), [id]);
  const [dialog, setDialog] = useState(kept("dialog", /** @type {DialogName | null} */ (null)));
  useWatched(session);
  /** A refusal belongs where it was given. @param {DialogName | null} name */
  function open(name) {
    if (name !== dialog) session.dismissRefusal();
    setDialog(name);
  }
  const { trickWaits, spoken, textSize } = useSettings();
  const isOwners = useOwner().key !== "";

  useLayoutEffect(() => {
    session.open();
    return () => session.close();
  }, [session]);

  const { latest, problem, trouble, pacer } = session;
  const friends = latest?.mode === "friends";
  const loadRoom = () =>
    latest?.drive ? import("../drives/table/room.js") : import("../room/room.js");
  const room = useLoaded(async () => {
    /** @type {{Room: unknown, prepare?: (session: Session) => void} | null} */
    const part = friends ? await loadPart(loadRoom) : null;
    part?.prepare?.(session);
    return part;
  }, [session, friends]);

  const name = latest?.game;
  const game = useLoaded(async () => {
    if (!name) return;
    const [page] = await Promise.all([loadGame(name), loadHelps(session)]);
    session.learn(name, page);
  }, [session, name, trickWaits, spoken, textSize > 100]);

  const scene = pacer.shown && sceneOf(session.device?.named(pacer.shown) ?? pacer.shown);
  const results = useResults(scene);

  // The play waits while the person reads, unless friends would be kept waiting too.
  const reading = dialog !== null && !(friends && latest.seat);
  useLayoutEffect(() => pacer.hold(reading), [reading]);

  if (problem) return html`<${Problem} title="This table did not open" message=${problem} />`;
  const missing = [room, game, results].find(({ error }) => error);
  if (missing) return html`<${Broken} retrying=${missing.retrying} />`;
  const Surface = friends ? room.data?.Room : Table;
  if (!latest || !scene || !Surface || (scene.result && !results.data)) {
    return html`<${Waiting} message=${trouble || "Dealing…"} />`;
  }
  const props = { session, scene, latest, open, results: results.data, drive };
  const mayBeShutOut =
    isOwners && scene.stage !== "lobby" && latest.people.some(({ away }) => away);
  return html`
    <${Surface} ...${props} /><${Dialogs} ...${props} dialog=${dialog} />
    ${mayBeShutOut && html`<${Fetched} load=${() => import("../owner/shut-out.js")} part="OverTheTable" quiet />`}`;
}
