/** Saving every game to a file, and going back to one. */
import { count } from "../cards/names.js";
import { listed } from "../games/shared/words.js";
import { forgetPerson } from "../settings/person.js";
import { Confirm } from "../shell/dialog.js";
import { Failure } from "../shell/fields.js";
import { handOver } from "../shell/hand-over.js";
import { useTask } from "../shell/hooks.js";
import { classes, html, useRef, useState } from "../shell/ui.js";
import { asOwner, LONG_MS } from "./api.js";

/** @import { api } from "../shell/types.js" */

const DRIVES_NAMED = 3;
/** Two restores this close together are someone looking for the right backup. */
const RUNNING_MINUTES = 30;

/** @param {number} seconds @param {"short" | "medium"} [timeStyle] The second has the seconds. */
export const when = (seconds, timeStyle = "short") =>
  new Date(seconds * 1000).toLocaleString("en-GB", { dateStyle: "long", timeStyle });

/** @param {api.Contents} contents */
function holdings({ games, drives, pads }) {
  const names = drives.slice(0, DRIVES_NAMED).map((name) => `“${name}”`);
  if (drives.length > DRIVES_NAMED) names.push(`${drives.length - DRIVES_NAMED} more`);
  const parts = [
    games > 0 && count(games, "game"),
    pads > 0 && count(pads, "score pad"),
    drives.length > 0 && `${count(drives.length, "drive")} (${listed(names)})`,
  ];
  return listed(parts.filter((part) => part !== false)) || "no games";
}

/**
 * After two restores running, the later copy holds only the first backup, and not one's own games.
 * @param {api.KeptCopy} copy @param {api.KeptCopy[]} kept Newest first.
 */
function whatItKeeps({ occasion, made }, kept) {
  if (occasion !== "replaced") return "The games before an upgrade";
  const earlier = kept.find((it) => it.occasion === "replaced" && it.made < made);
  const minutes = earlier ? Math.ceil((made - earlier.made) / 60) : Number.POSITIVE_INFINITY;
  return minutes > RUNNING_MINUTES
    ? "Your games as they were before a restore"
    : `A restored backup, replaced again within ${count(minutes, "minute")}`;
}

/** @param {{backup: api.BackupChecked, kept: api.KeptCopy[]}} props */
function Age({ backup: { name, contents }, kept }) {
  const copy = kept.find((it) => it.name === name);
  if (copy)
    return html`It was kept on <b>${when(copy.made, "medium")}</b>. ${whatItKeeps(copy, kept)}.`;
  if (contents.saved) return html`It was saved on <b>${when(contents.saved)}</b>.`;
  return (
    contents.in_use &&
    html`It does not say when it was saved, but that was no earlier than <b>${when(contents.in_use)}</b>.`
  );
}

/** @param {{backup: api.BackupChecked, kept: api.KeptCopy[], damaged?: boolean, onClose: () => void}} props */
function RestoreDialog({ backup, kept, damaged, onClose }) {
  const [working, setWorking] = useState(false);

  async function restore() {
    setWorking(true);
    await asOwner("POST", "/restore", { name: backup.name }, LONG_MS).finally(() =>
      setWorking(false),
    );
    forgetPerson();
    location.replace("/computer?restored");
  }
  return html`
    <${Confirm} title="Restore this backup?" yes="Yes, restore it" deed=${restore} onClose=${onClose}>
      <p class="own-words">
        <${Age} backup=${backup} kept=${kept} /> It has been checked, and holds <b>${holdings(backup.contents)}</b>.
      </p>
      <p>
        <strong>Everyone’s</strong> games go back to how they were then. Anything deleted since comes
        back, and a device that someone has removed under <b>Your devices</b> can play as them again.
      </p>
      <p>
        ${damaged ? "The damaged file is kept, unchanged." : "Today’s games are kept as a copy, which you can restore from this page."}
      </p>
      <p role="status">${working && "Restoring…"}</p>
    <//>`;
}

/** @param {{kept: api.KeptCopy[], open?: boolean, onChoose: (name: string) => void}} props */
const KeptCopies = ({ kept, open, onChoose }) =>
  kept.length > 0 &&
  html`
    <details open=${open}>
      <summary>Copies that Whist has kept</summary>
      <ul class="owners-list">
        ${kept.map(
          (copy) => html`
            <li key=${copy.name}>
              <p><b>${whatItKeeps(copy, kept)}</b> <small>${when(copy.made, "medium")}, as ${copy.name}</small></p>
              <button class="button" aria-label="Restore the copy of ${when(copy.made, "medium")}"
                onClick=${() => onChoose(copy.name)}>Restore</button>
            </li>`,
        )}
      </ul>
    </details>`;

/** @param {{storage: api.Storage, damaged?: boolean}} props Then there is nothing to save. */
export function Backups({ storage, damaged }) {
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
    handOver(file);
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
    ${!damaged && html`<p>A backup is one file that holds everyone’s games. You can save one while people play.</p>`}
    <div class="buttons">
      ${!damaged && html`<button class="button primary" onClick=${() => saying("Making the backup…", backUp)}>Save a backup</button>`}
      <button class=${classes("button", damaged && "primary")} onClick=${() => chooser.current?.click()}>Restore a backup</button>
    </div>
    <input ref=${chooser} type="file" hidden onChange=${onChosen} />
    <p role="status">${news}</p>
    <${Failure} message=${error} />
    <${KeptCopies} kept=${storage.kept} open=${damaged} onChoose=${preview} />
    <p class="small-print own-words">The games are kept in <code>${storage.file}</code></p>
    ${checked && html`<${RestoreDialog} backup=${checked} kept=${storage.kept} damaged=${damaged} onClose=${() => setChecked(null)} />`}`;
}
