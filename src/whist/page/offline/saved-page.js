/** Saving everything as one file, and restoring it. */

import { count } from "../cards/names.js";
import { Heading, Sheet } from "../coach/parts.js";
import { messageOf } from "../shell/api.js";
import { Failure } from "../shell/fields.js";
import { Frame } from "../shell/frame.js";
import { handOver } from "../shell/hand-over.js";
import { useTask } from "../shell/hooks.js";
import { html, useRef, useState } from "../shell/ui.js";
import { askToPersist } from "./persistence.js";
import { restore, savedFile } from "./saved-file.js";

export const styles = ["coach/coach.css"];

const TITLE = "Save or restore your games";
const RESTORING = "Restoring… Years of games take a few minutes.";

/** @param {Awaited<ReturnType<typeof restore>>} added */
function inWords({ tables, hands, tries, pads, parted, settings }) {
  const things = [
    tables && `${count(tables, "game")} to go on with`,
    hands && count(hands, "finished hand"),
    tries && count(tries, "puzzle answer"),
    pads && count(pads, "score pad"),
    settings && "your settings",
  ].filter((it) => typeof it === "string");
  const all = new Intl.ListFormat("en-GB").format(things);
  const added = all ? `Restored: ${all}.` : "That file has nothing to add to what is here.";
  if (!parted) return added;
  const games = parted > 1 ? `${parted} games were` : "One game was";
  return `${added} ${games} played on both here and there, and will go on from where you were here.`;
}

function Save() {
  const { run, error } = useTask();
  const [said, say] = useState("");
  async function save() {
    say("Saving…");
    const file = await savedFile().finally(() => say(""));
    handOver(file);
    say(`Look among your downloads for “${file.name}”.`);
  }
  return html`
    <${Sheet} title="Save">
      <p>One file holds your games, results, score pads, puzzles and settings.</p>
      <p>
        On an iPad or iPhone, Whist starts empty on the home screen. Save here first; then open it
        there, and restore.
      </p>
      <div class="buttons">
        <button class="button primary" onClick=${() => run(save)}>Save my games</button>
      </div>
      <p class="edition-outcome" role="status">${said}</p>
      <${Failure} message=${error} />
    <//>`;
}

/** @typedef {{said?: string, isDone?: boolean, error?: string}} Outcome */

function Restore() {
  const [{ said, isDone, error }, setOutcome] = useState(/** @type {Outcome} */ ({}));
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  // A second file would be passed over, and the first one's "Restored" taken for its own.
  const isBusy = said === RESTORING;

  /** @param {File} file */
  async function add(file) {
    setOutcome({ said: RESTORING });
    setOutcome({ said: inWords(await restore(file)), isDone: true });
    askToPersist();
  }
  /** @param {{currentTarget: HTMLInputElement}} event */
  function onChosen({ currentTarget: input }) {
    const [file] = input.files ?? [];
    // Or else choosing the same file again would do nothing.
    input.value = "";
    if (file && !isBusy) add(file).catch((failure) => setOutcome({ error: messageOf(failure) }));
  }
  // It has no `accept`: an iPad greys out every file of a kind that it does not know.
  return html`
    <${Sheet} title="Restore">
      <p>A saved file is added to what is here. Nothing on this device is lost.</p>
      <input ref=${chooser} type="file" hidden onChange=${onChosen} />
      <div class="buttons">
        <button class="button" aria-disabled=${isBusy}
          onClick=${() => isBusy || chooser.current?.click()}>Choose a saved file</button>
      </div>
      <p class="edition-outcome" role="status">${said}</p>
      <${Failure} message=${error} />
      ${isDone && html`<div class="buttons"><a class="button primary" href="/">Go to my games</a></div>`}
    <//>`;
}

export const Page = () => html`
  <${Frame} title=${TITLE}>
    <${Heading} title=${TITLE}>They are kept in this browser alone.<//>
    <div class="columns"><${Save} /><${Restore} /></div>
  <//>`;
