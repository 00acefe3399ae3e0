import { NameQuestion } from "../../home/questions.js";
import { html, useState } from "../../shell/ui.js";

/** The way in for a person who has no device of their own. @param {import("../../table/table.js").TableProps} props */
export function AddCompanion({ session, latest }) {
  const [asking, setAsking] = useState(false);
  if (latest.me === null) return null;

  /** @param {string} name */
  async function add(name) {
    session.send({ type: "add_companion", name });
    setAsking(false);
  }
  const question = html`
    <${NameQuestion} label="Their name" button="Add" onAnswer=${add} />
    <p class="aside">You pass this device between you. Each hand stays hidden until its owner taps.</p>`;
  return html`
    <div class="add-companion">
      ${asking && question}
      <button class="button" onClick=${() => setAsking(!asking)}>
        ${asking ? "Cancel" : "Someone else on this device"}
      </button>
    </div>`;
}
