import { html } from "../../shell/ui.js";
import { AskOwnName } from "../own-name.js";
import { Opens } from "./buttons.js";

/** @param {import("../types.js").DeskProps} props */
export function PlayingToo({ session, view }) {
  /** @param {() => void} close */
  function question(close) {
    /** @param {string} name @param {import("../types.js").Entrant} [listed] */
    async function join(name, listed) {
      if (listed && !listed.unclaimed)
        await session.ask({ type: "give_name", entrant: listed.id, to: view.me.id });
      else await session.ask({ type: "join", ...(listed ? { entrant: listed.id } : { name }) });
      close();
    }
    return html`<${AskOwnName} view=${view} button="Play" onAnswer=${join} />`;
  }
  return (
    view.me.status === "helping" &&
    html`<${Opens} label="I am playing too" title="I am playing too">${question}<//>`
  );
}
