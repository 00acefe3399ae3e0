import { startSolo } from "../../home/start.js";
import { rulesPage } from "../../learn/links.js";
import { newId, post } from "../../shell/api.js";
import { Confirm, Dialog } from "../../shell/dialog.js";
import { edition } from "../../shell/edition.js";
import { Failure } from "../../shell/fields.js";
import { Fetched } from "../../shell/frame.js";
import { useTask } from "../../shell/hooks.js";
import { navigate } from "../../shell/navigation.js";
import { html } from "../../shell/ui.js";
import { isFinished } from "../scene.js";

/** @import { DialogName, DialogProps } from "./dialogs.js" */

/** What leaving this table is called, and what it costs. @param {import("../../shell/types.js").View} view */
function leaving({ mode, kind, seat, companions, name }) {
  if (mode === "friends" && !edition.served) {
    return { label: "Leave the table", cost: "The game ends for everyone on this device." };
  }
  if (mode === "friends") {
    const cost = seat
      ? "The computer will take your seat."
      : "The table's link will let you back in.";
    const others = companions.length ? " Everyone on this device leaves with you." : "";
    const kept = name
      ? " The table will go from your home page. To keep your place for another day, just close the page."
      : "";
    return { label: "Leave the table", cost: cost + others + kept };
  }
  if (kind === "daily") {
    const cost = "You will lose your one try at this day's deals, and cannot start them again.";
    return { label: "Give up the day's deals", cost };
  }
  if (kind === "challenge") {
    const cost = "You will lose your one try at this challenge, and cannot start it again.";
    return { label: "Give up this challenge", cost };
  }
  return { label: "Give up this game", cost: "You will not be able to finish it." };
}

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
        ${friends && edition.served && item("Invite a friend", "invite")}
        ${friends && html`<${Fetched} load=${() => import("../../room/keeping/button.js")} part="KeepButton" latest=${latest} open=${open} />`}
        ${friends && edition.served && item("Move to another device", "move")}
        <a class="button" href=${rulesPage(latest.game, latest.rules)}>How to play</a>
        ${!friends && html`<button class="button" onClick=${() => run(() => startSolo(latest.game))}>New game</button>`}
        <a class="button" href="/">Home</a>
        ${mayLeave && item(leaving(latest).label, "leave")}
      </div>
      <${Failure} message=${error} />
      ${latest.game !== "whist" && html`<${Fetched} load=${() => import("../../settings/settling.js")} part="TableLine" view=${latest} />`}
      <p class="aside">Every card is saved. You can come back to this table from the home page.</p>
    <//>`;
}

/** @param {DialogProps} props */
export function LeaveDialog({ session, latest, onClose }) {
  const friends = latest.mode === "friends";
  const { label, cost } = leaving(latest);

  async function leave() {
    await post(`${session.path}/actions`, { id: newId(), type: "leave" });
    navigate("/");
  }
  return html`
    <${Confirm} title="${label}?" yes=${friends ? "Leave" : "Give up"} no="Stay" deed=${leave} onClose=${onClose}>
      <p>${cost}</p>
    <//>`;
}
