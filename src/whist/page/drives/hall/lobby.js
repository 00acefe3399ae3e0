/** The display before the start. */
import { useLink } from "../../room/invitation.js";
import { get } from "../../shell/api.js";
import { html } from "../../shell/ui.js";
import { termsOf } from "../words.js";
import { Board } from "./board.js";
import { whoHasCome } from "./lists.js";

/** @import { HallProps } from "../types.js" */

/** @param {HallProps} props */
function HowToJoin({ session, view }) {
  // The server may come back on another address.
  const { data } = useLink(() => get(`${session.path}/invitation`), [!session.trouble]);
  // With real cards and one laptop, nobody is meant to join.
  if (!data || (!data.reachable && view.cards === "real")) return null;
  if (!data.reachable) {
    return html`
      <section class="hall-join" aria-label="How to join">
        <p>No other device can join yet.</p>
        <small>The desk says how to let them in.</small>
      </section>`;
  }
  return html`
    <section class="hall-join" aria-label="How to join">
      <img src=${data.qr} alt="QR code of the drive's link" />
      <p>Scan this, or open <b>${new URL(data.link).host}/join</b> and type</p>
      <p class="hall-code" translate="no">${data.code}</p>
    </section>`;
}

/** @param {HallProps} props */
export const Lobby = ({ session, view }) => html`
  <header class="hall-title"><h1 dir="auto">${view.name}</h1><p>${termsOf(view)}</p></header>
  <div class="hall-middle">
    <${HowToJoin} session=${session} view=${view} /><${Board} lists=${[whoHasCome(view.hall)]} />
  </div>`;
