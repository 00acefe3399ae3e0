import { AskName } from "../../home/questions.js";
import { html, useState } from "../../shell/ui.js";
import { Opens } from "./buttons.js";

/** @import { DeskProps, Entrant } from "../types.js" */

/** An official's own name may be on the list already, and must not make two players. @param {DeskProps & {close: () => void}} props */
function Joining({ session, view, close }) {
  const [namesake, setNamesake] = useState(/** @type {Entrant | null} */ (null));

  /** @param {string} name */
  async function onAnswer(name) {
    const typedIn = view.hall.people.find(
      (it) => !it.has_device && it.name.toLowerCase() === name.toLowerCase(),
    );
    if (typedIn && view.phase === "lobby") setNamesake(typedIn);
    else await session.ask({ type: "join", name }).then(close);
  }
  if (!namesake) return html`<${AskName} button="Play" onAnswer=${onAnswer} />`;

  const { id: entrant, name } = namesake;
  /** @param {boolean} same */
  const answer = (same) => () => {
    if (same) session.send({ type: "leave", entrant });
    session.send({ type: "join", name });
    close();
  };
  return html`
    <p><b><bdi>${name}</bdi></b> is on the list already. Is that you?</p>
    <div class="buttons">
      <button class="button primary" onClick=${answer(true)}>Yes, that is me</button>
      <button class="button" onClick=${answer(false)}>No, someone else</button>
    </div>`;
}

/** @param {DeskProps} props */
export const PlayingToo = (props) =>
  props.view.me.status === "helping" &&
  html`
    <${Opens} label="I am playing too" title="I am playing too">
      ${(/** @type {() => void} */ close) => html`<${Joining} ...${props} close=${close} />`}
    <//>`;
