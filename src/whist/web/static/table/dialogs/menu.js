import { startSolo } from "../../home/start.js";
import { newId, post } from "../../shell/api.js";
import { Dialog } from "../../shell/dialog.js";
import { Failure } from "../../shell/fields.js";
import { useTask } from "../../shell/hooks.js";
import { navigate } from "../../shell/navigation.js";
import { html } from "../../shell/ui.js";
import { isFinished } from "../scene.js";

/** @import { DialogName, DialogProps } from "./dialogs.js" */

/** @param {DialogProps} props */
export function MenuDialog({ latest, open, onClose }) {
  const friends = latest.mode === "friends";
  const mayLeave = latest.me !== null && (friends || !isFinished(latest));
  const { run, error } = useTask();
  /** @param {string} label @param {DialogName} dialog */
  const item = (label, dialog) =>
    html`<button class="button" onClick=${() => open(dialog)}>${label}</button>`;
  return html`
    <${Dialog} title="Menu" onClose=${onClose}>
      <div class="menu">
        ${latest.kind === "game" && item("Score sheet", "sheet")}
        ${item("Settings", "settings")}
        ${friends && item("Invite a friend", "invite")}
        ${friends && item("Move to another device", "move")}
        <a class="button" href="/learn/how-to-play">How to play</a>
        ${!friends && html`<button class="button" onClick=${() => run(startSolo)}>New game</button>`}
        <a class="button" href="/">Home</a>
        ${mayLeave && item(friends ? "Leave the table" : "Give up this game", "leave")}
      </div>
      <${Failure} message=${error} />
      <p class="aside">Every card is saved. You can come back to this table from the home page.</p>
    <//>`;
}

/** @param {DialogProps} props */
export function LeaveDialog({ session, latest, onClose }) {
  const friends = latest.mode === "friends";
  const { run, error } = useTask();

  async function leave() {
    await post(`${session.path}/actions`, { id: newId(), type: "leave" });
    navigate("/");
  }
  return html`
    <${Dialog} title=${friends ? "Leave the table?" : "Give up this game?"} onClose=${onClose}>
      <p>${friends ? "The computer will take your seat." : "You will not be able to finish it."}</p>
      <${Failure} message=${error} />
      <div class="buttons">
        <button class="button primary" onClick=${() => run(leave)}>
          ${friends ? "Leave" : "Give up"}
        </button>
        <button class="button" onClick=${onClose}>Stay</button>
      </div>
    <//>`;
}
