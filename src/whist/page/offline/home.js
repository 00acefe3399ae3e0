/** What the static edition adds to the home page. */
import { get } from "../shell/api.js";
import { useLoaded, useWatched } from "../shell/hooks.js";
import { html } from "../shell/ui.js";
import { keeping } from "./keeping.js";
import { useDownload } from "./loading.js";
import { isInstalled } from "./persistence.js";

const STANDINGS = {
  unknown: "",
  fetching: "Fetching the rest, so that Whist will work with no internet…",
  kept: "Whist now works with no internet.",
  full: "This device has no room to keep Whist, so it needs the internet to open.",
  delayed:
    "Saving Whist on this device is held up, and will be tried again. Until then it needs the internet to open.",
  impossible: "This browser cannot keep Whist at this address, so it needs the internet to open.",
};

const ADD_IT =
  " Add it to your home screen to keep it. On an iPad or iPhone it starts empty there, so save your games first.";

/** An installed app may have storage of its own. */
const Restoring = () => html`
  <p class="panel spread edition-news">
    Did you save your games before adding Whist to this screen?
    <a class="button" href="/saved">Restore them</a>
  </p>`;

/** Storage that is refused, an empty app, or an update. This is the only place where one is offered. */
export function News() {
  useWatched(keeping);
  const { data: me, error } = useLoaded(() => get("/api/me"));
  if (error) return html`<p class="panel spread edition-news" role="alert">${error}</p>`;
  const isEmptyApp = isInstalled() && me?.newcomer && !me.tables.length;
  if (!keeping.hasUpdate) return isEmptyApp ? html`<${Restoring} />` : null;
  return html`
    <p class="panel spread edition-news" role="status">
      A new version of Whist is ready. Your games are kept.
      <button class="button" onClick=${() => keeping.update()}>Update</button>
    </p>`;
}

export function Standing() {
  useWatched(keeping);
  const trouble = useDownload(() => BOOT.downloader.trouble);
  const said = `${STANDINGS[keeping.state]} ${keeping.state === "fetching" ? trouble : ""}`.trim();
  return html`
    <p class="aside edition-standing">
      <span role="status">${said}</span>
      ${keeping.state === "kept" && !isInstalled() ? ADD_IT : " Your games are in this browser alone."}
    </p>`;
}

export const ToTheServer = () =>
  SITE.server
    ? html`<a href=${SITE.server}>Play with friends</a> online, at ${new URL(SITE.server).host}`
    : "With friends, passing it between you";

/** @param {{Tile: Function}} props */
export const OwnTiles = ({ Tile }) => html`
  <${Tile} title="Save or restore your games" about="As a file, to be safe or to take elsewhere" href="/saved" />
  <${Tile} title="Licences" about="Of Whist and its parts" href="licences.txt" target="_blank" />`;
