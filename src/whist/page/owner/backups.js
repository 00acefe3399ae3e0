/** Saving every game to a file, and going back to one. */
import { count } from "../cards/names.js";
import { forgetPerson } from "../settings/person.js";
import { Confirm } from "../shell/dialog.js";
import { Failure } from "../shell/fields.js";
import { useTask } from "../shell/hooks.js";
import { html, useRef, useState } from "../shell/ui.js";
import { asOwner, LONG_MS } from "./api.js";

/** @import { api } from "../shell/types.js" */

const OCCASIONS = {
  replaced: "Before a backup was restored",
  "before-upgrade": "Before an upgrade",
};
/** A browser may ask where to save a file before it reads any of it. */
const SAVING_MS = 600_000;

/** @param {number} seconds */
export const when = (seconds) =>
  new Date(seconds * 1000).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });

/** @param {File} file */
function save(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

/** @param {{backup: api.BackupChecked, onClose: () => void}} props */
function RestoreDialog({ backup: { name, contents }, onClose }) {
  const [working, setWorking] = useState(false);
  const { tables, drives, last_played } = contents;

  async function restore() {
    setWorking(true);
    await asOwner("POST", "/restore", { name }, LONG_MS).finally(() => setWorking(false));
    forgetPerson();
    location.replace("/computer?restored");
  }
  return html`
    <${Confirm} title="Restore this backup?" yes="Yes, restore it" deed=${restore} onClose=${onClose}>
      <p>
        It has been checked, and holds${" "}
        <b>${count(tables, "table")}${drives > 0 && ` and ${count(drives, "drive")}`}</b>.
        ${last_played && html`${" "}The last play in it was on <b>${when(last_played)}</b>.`}
      </p>
      <p>
        <strong>Everyone’s</strong> games go back to how they were then, even those being played
        now. Anything that has been deleted since comes back, and so does any device that was cut off.
      </p>
      <p>Today’s games are kept as a copy, which you can restore from this page.</p>
      <p role="status">${working && "Restoring…"}</p>
    <//>`;
}

/** @param {{kept: api.KeptCopy[], onChoose: (name: string) => void}} props */
const KeptCopies = ({ kept, onChoose }) =>
  kept.length > 0 &&
  html`
    <details>
      <summary>Copies that Whist has kept</summary>
      <ul class="owners-list">
        ${kept.map(
          ({ name, occasion, made }) => html`
            <li key=${name}>
              <p><b>${when(made)}</b> <small>${OCCASIONS[occasion]}, as ${name}</small></p>
              <button class="button" aria-label="Restore the copy of ${when(made)}" onClick=${() => onChoose(name)}>
                Restore
              </button>
            </li>`,
        )}
      </ul>
    </details>`;

/** @param {{storage: api.Storage}} props */
export function Backups({ storage }) {
  const { run, error } = useTask();
  const [news, setNews] = useState("");
  const [checked, setChecked] = useState(/** @type {api.BackupChecked | null} */ (null));
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));

  /** @param {string} meanwhile @param {() => Promise<string | void>} task It may give news. */
  const saying = (meanwhile, task) =>
    run(async () => {
      setNews(meanwhile);
      setNews((await task().finally(() => setNews(""))) ?? "");
    });

  async function backUp() {
    const file = await asOwner("GET", "/backup", undefined, LONG_MS);
    save(file);
    return `Look for ${file.name} among your downloads. It is safest on a memory stick or another computer.`;
  }
  /** @param {File} file */
  async function upload(file) {
    if (file.size > storage.most_bytes) {
      throw new Error(
        `That file is too large: a backup may have ${storage.most_bytes / 1e9} GB at most.`,
      );
    }
    setChecked(await asOwner("POST", "/upload", file, LONG_MS));
  }
  /** @param {Event & {target: HTMLInputElement}} event */
  function onChosen({ target }) {
    const [file] = target.files ?? [];
    target.value = "";
    if (file) saying("Checking the file…", () => upload(file));
  }
  /** @param {string} name */
  const preview = (name) =>
    saying("Checking the copy…", () =>
      asOwner("POST", "/restore/preview", { name }, LONG_MS).then(setChecked),
    );

  return html`
    <p>A backup is one file that holds everyone’s games. You can save one while people play.</p>
    <div class="buttons">
      <button class="button primary" onClick=${() => saying("Making the backup…", backUp)}>Save a backup</button>
      <button class="button" onClick=${() => chooser.current?.click()}>Restore a backup</button>
    </div>
    <input ref=${chooser} type="file" hidden onChange=${onChosen} />
    <p role="status">${news}</p>
    <${Failure} message=${error} />
    <${KeptCopies} kept=${storage.kept} onChoose=${preview} />
    <p class="small-print own-words">The games are kept in <code>${storage.file}</code></p>
    ${checked && html`<${RestoreDialog} backup=${checked} onClose=${() => setChecked(null)} />`}`;
}
