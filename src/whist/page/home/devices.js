/** A player's devices, and the ways off them: handing back, being forgotten, and cutting off. */
import { clockText, dayText } from "../coach/words.js";
import { arriveAsAnother } from "../settings/person.js";
import { settingsKnown } from "../settings/store.js";
import { get, request } from "../shell/api.js";
import { Confirm, Dialog } from "../shell/dialog.js";
import { Failure } from "../shell/fields.js";
import { useLoaded } from "../shell/hooks.js";
import { isolated } from "../shell/text.js";
import { html, useState } from "../shell/ui.js";

/**
 * @import { api } from "../shell/types.js"
 * @typedef {api.DeviceShown} Device
 */

export const styles = ["home/devices.css"];

/** @param {string} method @param {string} path */
async function leave(method, path) {
  await settingsKnown();
  await request(method, path);
  arriveAsAnother("/");
}

/** @param {string | null | undefined} name @param {string} otherwise */
const called = (name, otherwise) => (name ? isolated(name) : otherwise);

/** @param {{lender: string | null, onClose: () => void}} props */
const HandBack = ({ lender, onClose }) => html`
  <${Confirm} title="Hand this device back?" no="Not now" yes="Hand it back" onClose=${onClose}
    deed=${() => leave("POST", "/api/me/hand-back")}>
    <p>
      It goes back to ${called(lender, "its owner")}, with none of your games on it. They are all
      kept, and you need a new link to play here again.
    </p>
  <//>`;

/** On a borrowed device: who it is now, and the way to hand it back. @param {{name: string | null, lender: string | null}} props */
export function Borrowed({ name, lender }) {
  const [asking, setAsking] = useState(false);
  return html`
    <section class="panel spread borrowed" aria-label="A borrowed device">
      <p>
        ${name ? html`<bdi>${name}</bdi>` : "Someone"} has borrowed this device${
          lender && html`${" "}from <bdi>${lender}</bdi>`
        }.
      </p>
      <button class="button" onClick=${() => setAsking(true)}>Hand it back</button>
      ${asking && html`<${HandBack} lender=${lender} onClose=${() => setAsking(false)} />`}
    </section>`;
}

/** @param {{only: boolean, onClose: () => void}} props */
const ForgetMe = ({ only, onClose }) => html`
  <${Confirm} title="Forget you here?" no="Not now" yes="Forget me" onClose=${onClose}
    deed=${() => leave("DELETE", "/api/me/devices/this")}>
    ${
      only
        ? html`<p>
            <strong>This is your only device.</strong> To keep playing your games, choose${" "}
            <b>Move to another device</b> first. Otherwise only whoever runs Whist can let you back
            in to them.
          </p>`
        : html`<p>
            Whoever uses this device next will not see your games. They stay on your other devices,
            and a link from one of those brings them back here.
          </p>`
    }
  <//>`;

/** @param {Device} device */
const nameOf = ({ description }) => description ?? "Unknown device";

/** @param {Device} device */
function whenOpened({ this: here, last_used }) {
  if (here) return "This device";
  if (!last_used) return "Not opened lately";
  return `Last opened ${dayText(last_used)}, ${clockText(last_used).replace(" ", "\u00a0")}`;
}

/** @param {Device} device */
function loan({ lent_by, lent_to }) {
  if (lent_to) return `Lent to ${called(lent_to.name, "someone")}`;
  return lent_by && `Borrowed from ${called(lent_by.name, "its owner")}`;
}

/** @param {Device} device */
const Named = (device) => html`
  <b>${nameOf(device)}</b> <span>${loan(device)}</span>
  <span class="aside">${whenOpened(device)}</span>`;

/** @param {{device: Device, onClose: () => void}} props */
const CutOff = ({ device, onClose }) => html`
  <${Confirm} title="Cut this device off?" no="Not now" yes="Cut it off" onClose=${onClose}
    deed=${() => request("DELETE", `/api/me/devices/${device.id}`).then(onClose)}>
    <p class="device">${Named(device)}</p>
    <p>
      ${
        device.lent_to
          ? "It stays with the borrower, and cannot be handed back to you. "
          : "It stops showing your games and your cards at once. "
      }
      You lose no game, and a new link lets it in again.
    </p>
  <//>`;

/** @param {Device} device */
const wayOff = (device) =>
  !device.this ? "Cut off" : device.lent_by ? "Hand it back" : "Forget me on this device";

/** @param {{onClose: () => void}} props */
export function DevicesDialog({ onClose }) {
  const [chosen, choose] = useState(/** @type {Device | null} */ (null));
  const { data, error } = useLoaded(() => get("/api/me/devices"), [chosen]);
  /** @type {Device[]} */
  const devices = data?.devices ?? [];
  const back = () => choose(null);

  if (chosen && !chosen.this) return html`<${CutOff} device=${chosen} onClose=${back} />`;
  if (chosen?.lent_by) return html`<${HandBack} lender=${chosen.lent_by.name} onClose=${back} />`;
  if (chosen) return html`<${ForgetMe} only=${devices.length === 1} onClose=${back} />`;
  return html`
    <${Dialog} title="Your devices" onClose=${onClose}>
      <p>Whoever has one of these can play as you, and see your cards.</p>
      <${Failure} message=${error} />
      <ul class="devices">
        ${devices.map(
          (device) => html`
            <li key=${device.id}>
              <span class="device">${Named(device)}</span>
              <button class="button" onClick=${() => choose(device)}>
                ${wayOff(device)}${!device.this && html`<span class="unseen"> ${nameOf(device)}</span>`}
              </button>
            </li>`,
        )}
      </ul>
    <//>`;
}
