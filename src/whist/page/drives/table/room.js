/** A table at a drive: a friends' table with one hand, no host, and no seats to change. */
import { Chat } from "../../room/chat.js";
import { useNews } from "../../room/news.js";
import { holdUp, WayOn } from "../../room/waiting.js";
import { Problem, Waiting } from "../../shell/frame.js";
import { navigate } from "../../shell/navigation.js";
import { html, useLayoutEffect, useState } from "../../shell/ui.js";
import { Table } from "../../table/table.js";
import { toPlayersPage, useCallToTable } from "../player/own.js";
import { useDrive } from "../session.js";
import { pauseWords } from "../words.js";
import { DIALOGS } from "./dialogs.js";
import { atADrive, bulletin } from "./game.js";
import { NextSteps } from "./next-steps.js";

/**
 * @import { TableProps } from "../../table/table.js"
 * @import { DriveProps } from "../types.js"
 *
 * @typedef {DriveProps & {onLeave: () => void, lingers: boolean}} Visit The drive, and the way back
 *   to its page. That is taken by itself after the hand, unless the visit `lingers`.
 * @typedef {TableProps & {drive: Visit, at: import("../../shell/types.js").api.AtDrive}} AtDriveProps
 */

export const styles = [
  "room/people.css",
  "room/chat.css",
  "room/table-chat.css",
  "cloth/css/choices.css",
  "table/css/dialogs.css",
  "drives/player/player.css",
  "drives/table/table.css",
];

/** In the bar: the hand, the table, and the drive or what has become of it. @param {AtDriveProps} props */
function Plaque({ drive: { view }, at }) {
  const state = view.phase === "over" ? "The drive is over" : view.paused && pauseWords(view);
  return html`
    <p class="drive-plaque">
      <b>Hand ${at.hand} of ${view.hands}</b> <b>Table ${at.table}</b>${" "}
      <span role="status" dir="auto">${state ? html`<mark>${state}</mark>` : view.name}</span>
    </p>`;
}

/** @param {AtDriveProps} props */
function Sidelines({ drive, at }) {
  const cutShort = drive.view.phase === "over";
  return html`
    <p>${cutShort ? "The drive was ended early, so this hand does not count." : `You are watching table ${at.table}.`}</p>
    <button class="button" onClick=${drive.onLeave}>Back to the drive</button>`;
}

/** @param {TableProps & {drive: Visit}} props */
function AtDrive({ drive, ...table }) {
  const { session, latest, results } = table;
  const [chatting, setChatting] = useState(false);
  const [dialog, setDialog] = useState(/** @type {keyof typeof DIALOGS | null} */ (null));
  const news = useNews(latest);
  const at = latest.drive;
  if (!at) return null;

  /** @type {TableProps["open"]} */
  function open(name) {
    const own = name === "menu" || name === "people" || name === "leave";
    const shown = own ? name : name === "deal" && at?.sealed ? "sealed" : null;
    setDialog(shown);
    table.open(shown ? null : name);
  }
  const scene = { ...table.scene, game: atADrive(table.scene.game, drive.view, at) };
  const props = { ...table, scene, open, drive, at };
  const delay = holdUp(scene, latest);
  return html`
    <${Table} ...${props} results=${results && { ...results, NextSteps }}
      class=${chatting ? "at-drive chatting" : "at-drive"} news=${delay}
      answer=${html`<${WayOn} session=${session} holdUp=${delay} />`}
      sidelines=${html`<${Sidelines} ...${props} />`}>
      <${Plaque} ...${props} />
      <${Chat} session=${session} view=${latest} news=${[...bulletin(scene), ...news]}
        expanded=${chatting} onToggle=${() => setChatting(!chatting)} />
    <//>
    ${dialog && html`<${DIALOGS[dialog]} ...${props} onClose=${() => setDialog(null)} />`}`;
}

/**
 * At the table's own address. Whoever belongs at this table, or is dealt a new hand at another
 * while they watch, is taken to the drive's page, which follows them from table to table.
 * @param {TableProps & {id: string}} props `id` is the drive's.
 */
function ByItsAddress({ id, ...props }) {
  const session = useDrive(id);
  const { view, problem, trouble } = session;
  const own = view?.table === props.latest.id;
  useCallToTable(view);
  useLayoutEffect(() => {
    if (own) toPlayersPage(id);
  }, [own]);

  if (problem) return html`<${Problem} title="This table did not open" message=${problem} />`;
  if (!view || own) return html`<${Waiting} message=${trouble || "Dealing…"} />`;
  const drive = { session, view, lingers: true, onLeave: () => navigate(`/drive/${id}`) };
  return html`<${AtDrive} ...${props} drive=${drive} />`;
}

/** @param {TableProps & {drive?: Visit}} props */
export const Room = (props) =>
  props.drive
    ? html`<${AtDrive} ...${props} />`
    : html`<${ByItsAddress} ...${props} id=${props.latest.drive?.id} />`;
