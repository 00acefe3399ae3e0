import { html, useState } from "../shell/ui.js";
import { Table } from "../table/table.js";
import { Chat } from "./chat.js";
import { Door } from "./door.js";
import { Lobby } from "./lobby.js";
import { StandIn, waitingRemark } from "./waiting.js";

export const styles = ["invitation", "lobby", "people", "chat", "table-chat"].map(
  (name) => `room/${name}.css`,
);

/** A friends' table: the door, the lobby, then the play. @param {import("../table/table.js").TableProps} props */
export function Room(props) {
  const { session, scene, latest } = props;
  const [watching, setWatching] = useState(false);
  const [chatting, setChatting] = useState(false);

  if (latest.me === null && !latest.removed && !watching) {
    return html`<${Door} session=${session} view=${latest} onWatch=${() => setWatching(true)} />`;
  }
  if (scene.stage === "lobby") return html`<${Lobby} ...${props} />`;
  return html`
    <${Table} ...${props} class=${chatting && "chatting"} news=${waitingRemark(scene, latest)}
      answer=${html`<${StandIn} ...${props} />`}>
      <${Chat} session=${session} view=${latest} expanded=${chatting}
        onToggle=${() => setChatting(!chatting)} />
    <//>`;
}
