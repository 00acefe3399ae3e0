import { edition } from "../../shell/edition.js";
import { html } from "../../shell/ui.js";
import { onDevice } from "../device/sharers.js";

/** @param {import("../../shell/types.js").View} view */
export const mayKeep = (view) => onDevice(view).some(({ seat, host }) => seat || host);

/** @param {Pick<import("../../table/table.js").TableProps, "latest" | "open">} props */
export const KeepButton = ({ latest, open }) =>
  edition.served &&
  (latest.name ? latest.me !== null : mayKeep(latest)) &&
  html`<button class="button" onClick=${() => open("keep")}>
    ${latest.name ? "Name and pace" : "Keep this table"}
  </button>`;
