import { html, useState } from "../shell/ui.js";
import { Table } from "../table/table.js";
import { useTurnsAt } from "../turns/at-table.js";
import { Chat, useHasChat } from "./chat.js";
import {
  CutInButtons,
  changesDue,
  mayWaitForATurn,
  WaitForATurn,
  withCutIns,
} from "./cutting-in.js";
import { Device } from "./device/device.js";
import { PassScreen } from "./device/pass-screen.js";
import { usePassing } from "./device/passing.js";
import { Door } from "./door.js";
import { Returning } from "./keeping/returning.js";
import { Lobby } from "./lobby.js";
import { useNews } from "./news.js";
import { Sidelines, SitHere, wantsSeat } from "./seats.js";
import { useAppeal } from "./taking-back.js";
import { holdUp, rematchWanted, WayOn } from "./waiting.js";

/** @import { TableProps } from "../table/table.js" */

const OWN_STYLES = [
  "invitation",
  "lobby",
  "game-choice",
  "chairs",
  "people",
  "seats",
  "chat",
  "table-chat",
  "device/pass-screen",
].map((name) => `room/${name}.css`);
export const styles = [...OWN_STYLES, "cloth/emblems/emblems.css"];

/** Comes before anything of the table is drawn. @param {TableProps["session"]} session */
export function prepare(session) {
  const device = new Device(session);
  session.device = device;
  if (session.latest?.companions.length) device.catchUp();
}

/** What takes the place of Next hand, if anything. @param {TableProps} props */
function seatButtons(props) {
  const { latest } = props;
  if (latest.me === null) return null;
  if (changesDue(latest).length) return html`<${CutInButtons} ...${props} />`;
  if (latest.companions.some(({ seat }) => seat)) return null;
  if (mayWaitForATurn(latest)) return html`<${WaitForATurn} ...${props} />`;
  return wantsSeat(latest) && html`<${SitHere} ...${props} />`;
}

/** The lobby, then the play. @param {TableProps & {onDoor: () => void}} props */
function Inside({ onDoor, ...props }) {
  const { session, scene, latest } = props;
  const [chatting, setChatting] = useState(false);
  const news = useNews(latest);
  const hasChat = useHasChat(latest);
  const covered = usePassing(props);
  const appeal = useAppeal(props);
  if (scene.stage === "lobby")
    return html`<${Lobby} ...${props} news=${news} hasChat=${hasChat} />`;
  if (covered) return html`<${PassScreen} ...${props} appeal=${appeal} />`;

  const delay = appeal ?? holdUp(scene, { ...latest, me: session.device?.actor ?? latest.me });
  const remark = withCutIns(delay, scene, latest) ?? rematchWanted(scene, latest);
  return html`
    <${Table} ...${props} class=${chatting && "chatting"} news=${remark}
      answer=${html`<${WayOn} session=${session} holdUp=${delay} />`}
      sidelines=${html`<${Sidelines} ...${props} onDoor=${onDoor} />`}
      seats=${seatButtons(props)}>
      ${
        hasChat &&
        html`<${Chat} session=${session} view=${latest} news=${news} expanded=${chatting}
          onToggle=${() => setChatting(!chatting)} />`
      }
    <//>`;
}

/** A friends' table. A stranger meets the door first. @param {TableProps} props */
export function Room(props) {
  const { session, latest } = props;
  const [watching, setWatching] = useState(false);
  const isCovered = session.pacer.shown && session.device?.covers(session.pacer.shown);
  useTurnsAt(latest);
  return latest.me === null && !latest.removed && !watching
    ? html`<${Door} session=${session} view=${latest} onWatch=${() => setWatching(true)} />`
    : html`
        <${Inside} ...${props} onDoor=${() => setWatching(false)} />
        ${latest.me !== null && !isCovered && html`<${Returning} ...${props} />`}`;
}
