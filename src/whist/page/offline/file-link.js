import { TaskButton } from "../coach/parts.js";
import { get } from "../shell/api.js";
import { html } from "../shell/ui.js";

/** Long enough for someone to answer the browser's question of where to save it. */
const KEPT_MS = 600_000;

/** As a download. @param {File} file */
export function handOver(file) {
  const link = document.createElement("a");
  link.download = file.name;
  link.href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

/** @param {string} address */
async function save(address) {
  const { name, text } = await get(address);
  handOver(new File([text], name));
}

/**
 * In place of a link to a file that a server would make.
 * @param {{href: string, class: string, children: import("../shell/ui.js").Children}} props
 */
export const Download = ({ href, ...button }) =>
  html`<${TaskButton} ...${button} task=${() => save(href)} />`;
