/** Links to pass on. The address in the browser's bar may be one that only this computer can open. */
import { LettingIn, useLink } from "../room/invitation.js";
import { get } from "../shell/api.js";
import { Copyable, Failure } from "../shell/fields.js";
import { html } from "../shell/ui.js";

/**
 * The page must list `room/invitation.css` among its styles.
 * @param {{label: string, path: string, message?: string}} props `message` goes above the link.
 */
export function ShareLink({ label, path, message }) {
  const { data: address, error } = useLink(() => get("/api/address"));
  if (!address) return html`<${Failure} message=${error} />`;
  const link = address.url + path;
  return html`
    <${Copyable} label=${label} text=${message ? `${message}\n${link}` : link} />
    <${LettingIn} link=${address} />`;
}

/**
 * A deal's number fixes its turned card, so a hand that had none must name its trump too.
 * @param {string} number @param {{trump: string | null, turned: string | null}} hand
 */
export const dealPath = (number, { trump, turned }) =>
  turned ? `/deal/${number}` : `/deal/${number}?trump=${trump ?? "none"}`;
