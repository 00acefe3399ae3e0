/** A drive's own address: the desk for its officials, and a player's page for everyone else. */
import { Broken, Waiting } from "../shell/frame.js";
import { useListener, useLoaded } from "../shell/hooks.js";
import { loadPart } from "../shell/parts.js";
import { html, useEffect, useState } from "../shell/ui.js";
import { DriveFrame, NotOpen } from "./frame.js";
import { AskOwnName } from "./own-name.js";
import { useCallToTable } from "./player/own.js";
import { useDrive } from "./session.js";
import { termsOf } from "./words.js";

/** @import { DriveProps, Entrant } from "./types.js" */

export const styles = ["drives/drives.css"];

const keyInAddress = () => location.hash.match(/^#steward=(.+)/)?.[1] ?? "";

/** The key of a stewards' link, and a way to put it out of sight. @returns {[string, () => void]} */
function useStewardsKey() {
  const [key, setKey] = useState(keyInAddress);
  useListener(window, "hashchange", () => setKey(keyInAddress()));
  function forget() {
    history.replaceState(history.state, "", location.pathname);
    setKey("");
  }
  return [key, forget];
}

/** @param {DriveProps & {stewardsKey: string, onDone: () => void}} props */
function StewardsDoor({ session, view, stewardsKey: key, onDone }) {
  /** A name that another device has is for the desk to give. @param {string} name @param {Entrant} [listed] */
  async function accept(name, listed) {
    if (!listed || listed.unclaimed) await session.ask({ type: "become_steward", key, name });
    if (listed) await session.ask({ type: "ask_for_name", entrant: listed.id });
    onDone();
  }
  const onClick = () => session.send({ type: "become_steward", key });
  return html`
    <${DriveFrame} session=${session} view=${view} paper narrow>
      <h1>Help to run <bdi>${view.name}</bdi></h1>
      <p>${termsOf(view)}. As a steward you see the organiser's desk, and can work it too.</p>
      ${!view.me && html`<${AskOwnName} view=${view} button="Be a steward" onAnswer=${accept} />`}
      <div class="buttons">
        ${view.me && html`<button class="button primary" onClick=${onClick}>Be a steward</button>`}
        <button class="button" onClick=${onDone}>No, thank you</button>
      </div>
    <//>`;
}

/** @param {DriveProps & {load: () => Promise<any>, part: string}} props */
function Side({ load, part, ...props }) {
  const { data, error, retrying } = useLoaded(() => loadPart(load));
  if (error) return html`<${Broken} retrying=${retrying} />`;
  return data
    ? html`<${data[part]} ...${props} />`
    : html`<${Waiting} message="Opening the drive…" />`;
}

const DESK = { key: "desk", part: "Desk", load: () => import("./desk/desk.js") };
const PLAYER = { key: "player", part: "Player", load: () => import("./player/player.js") };

/** @param {{id: string, toPlay?: boolean}} props `toPlay` gives an official too the player's page. */
export function Page({ id, toPlay = false }) {
  const session = useDrive(id);
  const [key, forgetKey] = useStewardsKey();
  const { view, problem } = session;
  const official = Boolean(view?.desk);
  useEffect(() => {
    if (official && key) forgetKey();
  }, [official, key]);
  useCallToTable(official && !toPlay ? view : null);

  if (!view || problem) return html`<${NotOpen} session=${session} />`;
  const props = { session, view };
  if (key && !official) {
    return html`<${StewardsDoor} ...${props} stewardsKey=${key} onDone=${forgetKey} />`;
  }
  return html`<${Side} ...${official && !toPlay ? DESK : PLAYER} ...${props} />`;
}
