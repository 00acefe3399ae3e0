import { html } from "../../shell/ui.js";
import { AskOwnName } from "../own-name.js";
import { Opens } from "./buttons.js";

/** @param {import("../types.js").DeskProps} props */
export function PlayingToo({ session, view }) {
  /** @param {() => void} close */
  function question(close) {
    /** @param {string} name @param {number} [entrant] */
    const join = (name, entrant) =>
      session.ask(entrant ? { type: "join", entrant } : { type: "join", name }).then(close);
    return html`<${AskOwnName} view=${view} button="Play" onAnswer=${join} />`;
  }
  return (
    view.me.status === "helping" &&
    html`<${Opens} label="I am playing too" title="I am playing too">${question}<//>`
  );
}
