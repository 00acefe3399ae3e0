import { edition } from "../../shell/edition.js";
import { html } from "../../shell/ui.js";
import { onDevice } from "../device/sharers.js";

/** @param {import("../../shell/types.js").View} view */
export const mayKeep = (view) => onDevice(view).some(({ seat, host }) => seat || host);

/** Once it is kept, anyone in the room may see how. @param {import("../../shell/types.js").View} view */
export const offersKeeping = (view) =>
  edition.served && (view.name ? view.me !== null : mayKeep(view));

/** @param {Pick<import("../../table/table.js").TableProps, "latest" | "open">} props */
export const KeepButton = ({ latest, open }) =>
  offersKeeping(latest) &&
  html`<button class="button" onClick=${() => open("keep")}>
    ${latest.name ? "Keeping this table" : "Keep this table"}
  </button>`;
