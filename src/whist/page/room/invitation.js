import { get } from "../shell/api.js";
import { Copyable, Failure } from "../shell/fields.js";
import { Fetched } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { useOwner } from "../shell/owner.js";
import { html } from "../shell/ui.js";

/** @import { api } from "../shell/types.js" */

/**
 * Loads a link for another device, and again whenever the owner lets them in or shuts them out.
 * @param {() => Promise<any>} load @param {unknown[]} [inputs]
 */
export const useLink = (load, inputs = []) => useLoaded(load, [useOwner().links, ...inputs]);

/** Whether other devices can open a link, and what to do if not. @param {{link: {reachable: boolean}}} props */
export function LettingIn({ link }) {
  if (useOwner().key) {
    return html`<${Fetched} load=${() => import("../owner/network.js")} part="BesideALink" />`;
  }
  return (
    !link.reachable &&
    html`
      <p class="advice">
        <strong>Only this computer can open the link.</strong> Ask whoever started Whist to let other
        devices in. If that is you, double-click Whist again, or run <code>whist</code> again, and the
        page that opens will have the button.
      </p>`
  );
}

/** A QR code is for another device's camera. @param {{link: api.Link, of: string}} props */
export const Square = ({ link, of }) =>
  link.reachable && html`<img class="qr" src=${link.qr} alt="QR code of ${of}" />`;

/** @param {{invitation: api.Invitation}} props */
export const CodeToType = ({ invitation: { link, code, reachable } }) => html`
  <p>
    ${reachable ? "Scan the square, or open " : "In another browser on this computer, open "}
    <b>${new URL(link).host}<wbr />/join</b> and type:
  </p>
  <p class="table-code" translate="no">${code}</p>`;

/** @param {{invitation: api.Invitation}} props */
export const LinkToSend = ({ invitation: { link, reachable } }) =>
  html`<${Copyable} label=${reachable ? "Or send the link" : "Or open the link"} text=${link} />`;

/** A table's link, code and QR code. @param {{table: string, online: boolean}} props */
export function Invitation({ table, online }) {
  // The server may come back on another address.
  const { data, error } = useLink(() => get(`/api/tables/${table}/invitation`), [online]);
  if (!data) return html`<${Failure} message=${error} />`;
  return html`
    <${LettingIn} link=${data} />
    <div class="with-qr">
      <div><${CodeToType} invitation=${data} /></div>
      <${Square} link=${data} of="the table's link" />
    </div>
    <${LinkToSend} invitation=${data} />`;
}
