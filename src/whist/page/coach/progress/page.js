/** A person's record: statistics, past hands, and their data. */
import { MoveDialog } from "../../home/move-dialog.js";
import { forgetPerson } from "../../settings/person.js";
import { request } from "../../shell/api.js";
import { html, useState } from "../../shell/ui.js";
import { Sheet } from "../parts.js";
import { Challenges } from "./challenges.js";
import { DeleteButton, UntilDeleted } from "./deleting.js";
import { Record } from "./record.js";

export const styles = ["room/invitation.css", "coach/coach.css", "coach/progress/progress.css"];

const NothingYet = () => html`
  <${Sheet} title="No hands yet">
    <p>
      Every hand that you finish is kept here. You will see whether you are getting better, how
      much was luck, and which tips to practise.
    </p>
    <div class="buttons">
      <a class="button primary" href="/">Play a hand</a>
      <a class="button" href="/daily">Deal of the day</a>
    </div>
  <//>`;

/** @param {{onDeleted: () => void}} props */
function OwnData({ onDeleted }) {
  const [moving, setMoving] = useState(false);
  return html`
    <section class="panel">
      <h2>Your data</h2>
      <p>It is yours. Take it to another device, save a copy of it all as a file, or delete it.</p>
      <div class="buttons">
        <button class="button" onClick=${() => setMoving(true)}>Move to another device</button>
        <a class="button" href="/api/me/export" download>Export my data</a>
        <${DeleteButton} erase=${() => request("DELETE", "/api/me").then(forgetPerson).then(onDeleted)}>
          <p>
            Your games, score pads, statistics, puzzles and settings go for good, on every device.${" "}
            <strong>This cannot be undone.</strong>
          </p>
          <p>Friends keep the cards of hands that you shared, and their own results in your challenges, without your name or your words. A name that you only tapped on a whist drive's list may stay there: its organiser can change it.</p>
        <//>
      </div>
      ${moving && html`<${MoveDialog} onClose=${() => setMoving(false)} />`}
    </section>`;
}

/** @param {{onDeleted: () => void}} props */
const OnTheServer = ({ onDeleted }) => html`
  <${Record} about="Kept on the server, so it can move with you to another device." NothingYet=${NothingYet}>
    <${Challenges} />
    <${OwnData} onDeleted=${onDeleted} />
  <//>`;

export const Page = () => html`
  <${UntilDeleted} Record=${OnTheServer} farewell="This server no longer knows you. You are welcome back at any time." />`;
