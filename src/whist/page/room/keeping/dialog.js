/** Keeping a table for good, and choosing how it is played. */
import { NameQuestion } from "../../home/questions.js";
import { newId, post } from "../../shell/api.js";
import { Confirm, Dialog } from "../../shell/dialog.js";
import { Failure, Switch } from "../../shell/fields.js";
import { html, useState } from "../../shell/ui.js";
import { NotifySwitch } from "../../turns/switch.js";
import { Tally } from "../tally.js";
import { mayKeep } from "./button.js";

/** @import { DialogProps } from "../../table/dialogs/dialogs.js" */

/** @param {{value: boolean, disabled?: boolean, onChange: (value: boolean) => void}} props */
const Leisure = (props) => html`
  <${Switch} label="Play at leisure" ...${props}
    about="Take hours or days over a card. The table waits for everyone." />`;

/** @param {DialogProps} props */
export function KeepDialog({ session, latest, onClose }) {
  const [leisure, setLeisure] = useState(false);
  const [doing, setDoing] = useState(/** @type {"rename" | "let go" | null} */ (null));

  /** @param {object} action */
  const act = (action) => post(`${session.path}/actions`, { id: newId(), ...action });
  /** @param {string} button @param {object} [more] */
  const naming = (button, more) => html`
    <${NameQuestion} label="The table’s name" initial=${latest.name ?? ""} button=${button}
      onAnswer=${(/** @type {string} */ name) => act({ type: "keep", name, ...more }).then(() => setDoing(null))} />`;

  if (latest.name === null) {
    return html`
      <${Dialog} title="Keep this table" onClose=${onClose}>
        <p>It stays on everyone’s home page for good, with the same link and a tally of all your games.</p>
        <${Leisure} value=${leisure} onChange=${setLeisure} />
        ${naming("Keep it", { leisure })}
      <//>`;
  }
  if (doing === "let go") {
    return html`
      <${Confirm} title="Stop keeping this table?" yes="Stop keeping it" onClose=${() => setDoing(null)}
        deed=${() => act({ type: "let_go" }).then(onClose)}>
        <p>It loses its name, and goes from everyone’s home page a day after the game is over.</p>
        ${
          latest.leisure &&
          html`<p><b>Play at leisure ends too.</b> The computer may then be asked to play for anyone who is away.</p>`
        }
      <//>`;
  }
  const changes = html`
    <div class="buttons">
      <button class="button" onClick=${() => setDoing("rename")}>Rename</button>
      <button class="button" onClick=${() => setDoing("let go")}>Stop keeping it</button>
    </div>`;
  return html`
    <${Dialog} title=${html`<bdi class="table-name">${latest.name}</bdi>`} onClose=${onClose}>
      <p>This table is kept. You will always find it on your home page.</p>
      <${Leisure} value=${latest.leisure} disabled=${!mayKeep(latest)}
        onChange=${(/** @type {boolean} */ leisure) => session.send({ type: "keep", leisure })} />
      <${Failure} message=${session.refusal} />
      <${NotifySwitch} />
      <${Tally} view=${latest} />
      ${mayKeep(latest) && (doing === "rename" ? naming("Save") : changes)}
    <//>`;
}
