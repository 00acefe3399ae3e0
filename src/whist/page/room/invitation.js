import { get } from "../shell/api.js";
import { Copyable, Failure } from "../shell/fields.js";
import { useLoaded } from "../shell/hooks.js";
import { html } from "../shell/ui.js";

export const LoopbackAdvice = () => html`
  <p class="advice">
    <strong>Only this computer can open the link.</strong> To let in other devices on your network,
    stop Whist and start it again with <code>whist serve --host 0.0.0.0</code>. Your tables will
    still be here.
  </p>`;

/** A table's link, code and QR code. @param {{table: string, online: boolean}} props */
export function Invitation({ table, online }) {
  // The server may come back on another address, as the advice above asks.
  const { data, error } = useLoaded(() => get(`/api/tables/${table}/invitation`), [online]);
  if (!data) return html`<${Failure} message=${error} />`;
  return html`
    ${!data.reachable && html`<${LoopbackAdvice} />`}
    <div class="with-qr">
      <div>
        <p>Friends can scan the square, or open <b>${new URL(data.link).host}/join</b> and type:</p>
        <p class="table-code" translate="no">${data.code}</p>
      </div>
      <img class="qr" src=${data.qr} alt="QR code of the table's link" />
    </div>
    <${Copyable} label="Or send them the link" text=${data.link} />`;
}
