/** Letting other devices in, and shutting them out again. */
import { newId } from "../shell/api.js";
import { Confirm } from "../shell/dialog.js";
import { Failure } from "../shell/fields.js";
import { useLoaded, useTask } from "../shell/hooks.js";
import { owner, useOwner } from "../shell/owner.js";
import { html, useEffect, useRef, useState } from "../shell/ui.js";
import { asOwner } from "./api.js";

/**
 * @import { api } from "../shell/types.js"
 * @typedef {{openness: api.Openness}} Props
 */

export const styles = ["owner/owner.css"];

const LOOK_MS = 4000;

const renewLinks = () => owner.set("links", newId());

/** @param {boolean} [watching] Whether to notice Wi-Fi that comes or goes. @returns {api.Openness | undefined} */
export function useOpenness(watching = false) {
  const { key, links } = useOwner();
  const { data } = useLoaded(
    () => asOwner("GET", "/network"),
    [key, links],
    () => watching && LOOK_MS,
  );
  const last = useRef(data);
  useEffect(() => {
    if (data && last.current && data.url !== last.current.url) renewLinks();
    last.current = data ?? last.current;
  }, [data]);
  return data ?? last.current;
}

/** @param {{address?: string, look?: string, children: unknown}} props */
export function OpenButton({ address, look = "button primary", children }) {
  const { run, error } = useTask();
  const open = () => asOwner("PUT", "/network", { address }).then(renewLinks);
  return html`
    <button class=${look} onClick=${() => run(open)}>${children}</button>
    <${Failure} message=${error} />`;
}

export const shutOut = () => asOwner("DELETE", "/network").then(renewLinks);

function ShutOutButton() {
  const [asking, setAsking] = useState(false);
  return html`
    <button class="button" onClick=${() => setAsking(true)}>Shut other devices out</button>
    ${
      asking &&
      html`
        <${Confirm} title="Shut other devices out?" yes="Yes, shut them out" deed=${shutOut}
          onClose=${() => setAsking(false)}>
          <p>Anyone on another device is cut off at once. Their games wait until you let them in again.</p>
        <//>`
    }`;
}

/** The networks that Whist has not chosen. @param {Props & {children: unknown}} props */
function OtherNetworks({ openness: { networks, address }, children }) {
  const others = networks.filter((it) => it.address !== address);
  if (!others.length) return null;
  return html`
    <p>${children}</p>
    <div class="buttons">
      ${others.map(
        (it) => html`
          <${OpenButton} key=${it.address} address=${it.address} look="button">
            Use ${it.name} (${it.address})
          <//>`,
      )}
    </div>`;
}

/** @param {Props} props */
function Offer({ openness }) {
  if (openness.networks.every(({ virtual }) => virtual)) {
    return html`
      <p role="status">
        This computer is not on a home network. Join the Wi-Fi that the other devices use, and you
        can let them in from here.
      </p>
      <${OtherNetworks} openness=${openness}>Or use a VPN or a virtual network, if they are on that:<//>`;
  }
  return html`
    <div class="buttons"><${OpenButton}>Let other devices in<//></div>
    <p class="small-print">
      Anyone on the same Wi-Fi${openness.passphrase && " who has the passphrase or an invitation"} can
      then play here, until you shut them out or stop Whist. So use a network that you trust. If this
      computer asks whether to let Whist through its firewall, choose <b>Allow</b>.
    </p>`;
}

/** @param {Props} props */
const Lost = ({ openness }) => html`
  <p role="status">
    <strong>Other devices cannot get in just now.</strong> This computer no longer has the address
    ${" "}${openness.address}, so it has left that network, or been given a new address. Their
    games wait, and if the address comes back, so can they.
  </p>
  <${Offer} openness=${openness} />`;

/** @param {Props} props */
const Open = ({ openness }) => html`
  ${
    openness.old_url &&
    html`
      <p role="status">
        <strong>This computer’s address has changed</strong> from ${new URL(openness.old_url).host},
        so old links fail, and other devices will not be recognised. Their games are safe:${" "}
        <a href="/computer#back-in">get each person back in</a>.
      </p>`
  }
  <details>
    <summary>A device cannot open it?</summary>
    <p>Put it on the same Wi-Fi as this computer, and not a guests’ network. Turn off any VPN.</p>
    <p>
      Let Whist through this computer’s firewall. In Windows, search the settings for${" "}
      <i>Allow an app through Windows Firewall</i>, and tick both Private and Public. On a Mac, look
      in System Settings under <i>Network</i>, then <i>Firewall</i>.
    </p>
    <${OtherNetworks} openness=${openness}>
      This computer is on more than one network, and the device may be on another:
    <//>
  </details>
  <div class="buttons"><${ShutOutButton} /></div>`;

const NO_NETWORK = "This computer is not on a network, so no other device can open Whist.";

/** Beside any link for another device. */
export function BesideALink() {
  const openness = useOpenness(true);
  switch (openness?.state) {
    case "closed":
      return html`
        <div class="advice openness">
          <p><strong>Only this computer can open the link.</strong></p>
          <${Offer} openness=${openness} />
        </div>`;
    case "lost":
      return html`<div class="advice openness"><${Lost} openness=${openness} /></div>`;
    case "open":
      return html`
        <div class="openness is-open">
          <p role="status">Devices on the same Wi-Fi can now get in.</p>
          <${Open} openness=${openness} />
        </div>`;
    case "fixed":
      return !openness.url && html`<p class="advice">${NO_NETWORK}</p>`;
    default:
      return null;
  }
}

/** @param {Props} props */
function Standing({ openness }) {
  const { state, url } = openness;
  const address =
    url && html`<p class="own-address" translate="no">${url.replace("http://", "")}</p>`;
  if (state === "lost") return html`<${Lost} openness=${openness} />`;
  if (state === "closed") {
    return html`<p>Only this computer can open Whist.</p><${Offer} openness=${openness} />`;
  }
  if (!url) return html`<p>${NO_NETWORK}</p>`;
  if (state === "fixed") {
    return html`
      <p>Other devices can open this address:</p>${address}
      <p class="small-print">That was chosen when Whist was started, so it cannot be changed here.</p>`;
  }
  return html`
    <div class="with-qr">
      <div><p>On a device on the same Wi-Fi, scan the square, or type this into its browser:</p>${address}</div>
      <img class="qr" src=${openness.qr} alt="QR code of Whist’s address" />
    </div>
    <${Open} openness=${openness} />`;
}

export function OtherDevices() {
  const openness = useOpenness(true);
  return openness && html`<div class="openness"><${Standing} openness=${openness} /></div>`;
}
