import { html, useState } from "../shell/ui.js";
import { Table } from "../table/table.js";
import { Chat } from "./chat.js";
import { Door } from "./door.js";
import { Lobby } from "./lobby.js";
import { useNews } from "./news.js";
import { Sidelines, SitHere, wantsSeat } from "./seats.js";
import { holdUp, WayOn } from "./waiting.js";

/** @import { TableProps } from "../table/table.js" */

export const styles = [
  "invitation",
  "lobby",
  "game-choice",
  "chairs",
  "people",
  "seats",
  "chat",
  "table-chat",
].map((name) => `room/${name}.css`);

/** The lobby, then the play. @param {TableProps & {onDoor: () => void}} props */
function Inside({ onDoor, ...props }) {
  const { session, scene, latest } = props;
  const [chatting, setChatting] = useState(false);
  const news = useNews(latest);
  if (scene.stage === "lobby") return html`<${Lobby} ...${props} news=${news} />`;

  const delay = holdUp(scene, latest);
  const maySit = latest.me !== null && wantsSeat(latest);
  return html`
    <${Table} ...${props} class=${chatting && "chatting"} news=${delay}
      answer=${html`<${WayOn} session=${session} holdUp=${delay} />`}
      sidelines=${html`<${Sidelines} ...${props} onDoor=${onDoor} />`}
      seats=${maySit && html`<${SitHere} ...${props} />`}>
      <${Chat} session=${session} view=${latest} news=${news} expanded=${chatting}
        onToggle=${() => setChatting(!chatting)} />
    <//>`;
}

/** A friends' table. A stranger meets the door first. @param {TableProps} props */
export function Room(props) {
  const { session, latest } = props;
  const [watching, setWatching] = useState(false);
  return latest.me === null && !latest.removed && !watching
    ? html`<${Door} session=${session} view=${latest} onWatch=${() => setWatching(true)} />`
    : html`<${Inside} ...${props} onDoor=${() => setWatching(false)} />`;
}
