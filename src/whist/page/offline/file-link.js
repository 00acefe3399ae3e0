import { TaskButton } from "../coach/parts.js";
import { get } from "../shell/api.js";
import { handOver } from "../shell/hand-over.js";
import { html } from "../shell/ui.js";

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
