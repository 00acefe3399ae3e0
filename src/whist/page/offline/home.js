/** What the static edition adds to the home page. */
import { get } from "../shell/api.js";
import { useLoaded, useWatched } from "../shell/hooks.js";
import { html } from "../shell/ui.js";
import { build } from "./build.js";
import { keeping } from "./keeping.js";

const STANDINGS = {
  unknown: "",
  fetching: "Fetching the rest, so that Whist will work with no internet…",
  kept: "Whist now works with no internet.",
  failed: "Whist could not be saved on this device just now, so it needs the internet to open.",
  impossible: "This browser cannot keep Whist at this address, so it needs the internet to open.",
};

/** Storage that is refused, or an update. This is the only place where one is offered. */
export function News() {
  useWatched(keeping);
  const { error } = useLoaded(() => get("/api/me"));
  if (error) return html`<p class="panel edition-news" role="alert">${error}</p>`;
  if (!keeping.hasUpdate) return null;
  return html`
    <p class="panel edition-news" role="status">
      A new version of Whist is ready. Your games are kept.
      <button class="button" onClick=${() => keeping.update()}>Update</button>
    </p>`;
}

export function Standing() {
  useWatched(keeping);
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const said = STANDINGS[keeping.state];
  return html`
    <p class="aside edition-standing">
      <span role="status">${said}</span>
      ${keeping.state === "kept" && !isInstalled && " Add it to your home screen to keep it."}
      ${" "}Your games are saved in this browser alone. <a href=${build.licences} target="_blank">Licences</a>
    </p>`;
}

/** @param {{Tile: Function}} props */
export const ServerTile = ({ Tile }) =>
  build.server &&
  html`<${Tile} title="Play with friends" href=${build.server}
    about="Online, with the coach and drives, at ${new URL(build.server).host}" />`;
