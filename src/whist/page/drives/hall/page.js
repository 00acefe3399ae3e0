/** The hall display, for a projector. It fills the window, and never scrolls. */
import { useTitle } from "../../shell/frame.js";
import { useListener, useRedraw } from "../../shell/hooks.js";
import { html, useEffect } from "../../shell/ui.js";
import { NotOpen } from "../frame.js";
import { useDrive } from "../session.js";
import { Lobby } from "./lobby.js";
import { Playing } from "./playing.js";
import { PrizeGiving } from "./prize-giving.js";

export const styles = ["drives/drives.css", "drives/hall/hall.css", "drives/hall/board.css"];

const PHASES = { lobby: Lobby, playing: Playing, over: PrizeGiving };

/** Browsers offer this only over HTTPS or on the server's own computer, and drop it when the tab is hidden. */
function useAwakeScreen() {
  useEffect(() => {
    /** @type {Promise<WakeLockSentinel | null> | undefined} */
    let lock;
    function ask() {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    }
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      lock?.then((held) => held?.release());
    };
  }, []);
}

/** There is no link to the desk, which would show the hall any standings that are held back. */
function FullScreen() {
  useListener(document, "fullscreenchange", useRedraw());
  if (document.fullscreenElement || !document.fullscreenEnabled) return null;
  const onClick = () => document.documentElement.requestFullscreen().catch(() => null);
  return html`<button class="button hall-full" onClick=${onClick}>Fill the screen</button>`;
}

/** @param {{id: string}} props */
export function Page({ id }) {
  const session = useDrive(id, { hall: true });
  const { view, problem, trouble } = session;
  useTitle(view ? `Hall display · ${view.name}` : "");
  useAwakeScreen();
  if (!view || problem) return html`<${NotOpen} session=${session} />`;
  return html`
    <main class="hall">
      <${PHASES[view.phase]} session=${session} view=${view} />
      ${trouble && html`<p class="hall-trouble" role="alert">${trouble}</p>`}
      <${FullScreen} />
    </main>`;
}
