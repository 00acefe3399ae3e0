import { get } from "../shell/api.js";
import { Copyable, Failure } from "../shell/fields.js";
import { useLoaded } from "../shell/hooks.js";
import { html } from "../shell/ui.js";

/** @import { api } from "../shell/types.js" */

export const LoopbackAdvice = () => html`
  <p class="advice">
    <strong>Only this computer can open the link.</strong> To let in other devices on your network,
    stop Whist and start it again with <code>whist serve --host 0.0.0.0</code>. Your tables will
    still be here.
  </p>`;

/** A QR code is for another device's camera. @param {{link: api.Link, of: string}} props */
export const Square = ({ link, of }) =>
  link.reachable && html`<img class="qr" src=${link.qr} alt="QR code of ${of}" />`;

/** @param {{invitation: api.Invitation}} props */
export const CodeToType = ({ invitation: { link, code, reachable } }) => html`
  <p>
    ${reachable ? "Scan the square, or open " : "In another browser on this computer, open "}
    <b>${new URL(link).host}/join</b> and type:
  </p>
  <p class="table-code" translate="no">${code}</p>`;

/** @param {{invitation: api.Invitation}} props */
export const LinkToSend = ({ invitation: { link, reachable } }) =>
  html`<${Copyable} label=${reachable ? "Or send the link" : "Or open the link"} text=${link} />`;

/** A table's link, code and QR code. @param {{table: string, online: boolean}} props */
export function Invitation({ table, online }) {
  // The server may come back on another address, as the advice above asks.
  const { data, error } = useLoaded(() => get(`/api/tables/${table}/invitation`), [online]);
  if (!data) return html`<${Failure} message=${error} />`;
  return html`
    ${!data.reachable && html`<${LoopbackAdvice} />`}
    <div class="with-qr">
      <div><${CodeToType} invitation=${data} /></div>
      <${Square} link=${data} of="the table's link" />
    </div>
    <${LinkToSend} invitation=${data} />`;
}
