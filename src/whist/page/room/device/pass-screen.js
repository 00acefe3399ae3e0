/** What a shared device shows between one person's turn and the next one's. It names no card. */
import { CardBack } from "../../cards/card.js";
import { focusOn } from "../../cloth/keyboard.js";
import { inSentence, listOf, nameOf } from "../../cloth/who.js";
import { settings } from "../../settings/store.js";
import { Failure } from "../../shell/fields.js";
import { useTitle } from "../../shell/frame.js";
import { say } from "../../shell/speech.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../../shell/ui.js";
import { lastToMove } from "../taking-back.js";
import { holdUp, WayOn } from "../waiting.js";
import { dealtIn, nextToMove } from "./sharers.js";

/**
 * @import { Person, View } from "../../shell/types.js"
 * @import { TableProps } from "../../table/table.js"
 * @import { HoldUp } from "../waiting.js"
 */

const QUIET_MS = 600;

/**
 * Whether the screen has gone untouched for a moment since it came. Until then a tap was meant for
 * whatever lay here before, and starts the moment again.
 */
function useQuiet() {
  const [taps, setTaps] = useState(0);
  const [quiet, setQuiet] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setQuiet(true), QUIET_MS);
    return () => clearTimeout(timer);
  }, [taps]);
  return { quiet, onTouch: () => quiet || setTaps(taps + 1) };
}

/** @param {View} view @param {Person} person */
function situation(view, person) {
  const stoodIn = dealtIn(view).filter(({ stand_in }) => stand_in);
  if (stoodIn.length) return `The computer is playing for ${listOf(stoodIn)} until you tap.`;
  if (view.idle.includes(person.id)) return "The table is waiting for you.";
  if (!view.turn || view.turn === person.seat) return "Everyone else, look away.";
  return `It is ${nameOf({ ...view, seat: null }, view.turn)}’s turn first.`;
}

/** Whether the player on turn, who has a device of their own, is away. @param {TableProps["scene"]} scene @param {View} view */
function remoteHoldUp(scene, view) {
  if (view.leisure) return null;
  const delay = holdUp({ ...scene, turn: view.turn }, view);
  return delay?.action?.type === "here" ? null : delay;
}

/** @param {TableProps & {person: Person, appeal: HoldUp | null}} props */
function PassTo({ session, scene, latest, open, person, appeal }) {
  const absence = appeal ?? remoteHoldUp(scene, latest);
  const isAsking = latest.appeal?.outcome === "open";
  const as = lastToMove(latest);
  const { quiet, onTouch } = useQuiet();
  const takeBack = () => quiet && session.send({ type: "take_back", ask: true, as });
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  const name = inSentence(person.name);
  useTitle(`Pass to ${name}`);
  // Not the button: a key that is still down from the last card would press it.
  useLayoutEffect(() => void focusOn(heading.current), []);
  useLayoutEffect(() => {
    if (settings.spoken) say("turn", `Pass to ${name}.`);
  }, []);

  function uncover() {
    if (!quiet) return;
    session.device?.uncover(person.id);
    const missed = dealtIn(latest).some(({ id, stand_in }) => stand_in || latest.idle.includes(id));
    if (missed) session.send({ type: "here" });
  }
  return html`
    <main class="pass-screen" onPointerDown=${onTouch}>
      <div class="pass-cloth">
        <div class="pass-cards" aria-hidden="true">${[-2, -1, 0, 1, 2].map(
          (turn) => html`<span style=${{ "--turn": turn }}><${CardBack} /></span>`,
        )}</div>
        <h1 ref=${heading} tabindex="-1"><small>Pass to</small> <bdi>${person.name}</bdi></h1>
        <button class="button primary large" aria-disabled=${!quiet}
          onClick=${uncover}>
          I am ${name}: show my cards
        </button>
        <p role="status">${isAsking ? `${appeal?.head} ${appeal?.text}` : `${situation(latest, person)} ${absence?.head ?? ""}`}</p>
        ${absence?.action && html`<div class="buttons"><${WayOn} session=${session} holdUp=${absence} /></div>`}
        ${as !== null && html`<button class="button lesser" onClick=${takeBack}>Take back</button>`}
        <${Failure} message=${session.trouble} />
      </div>
      <nav class="buttons" aria-label="Table">
        <button class="button" onClick=${() => open("sheet")}>Score sheet</button>
        <button class="button" onClick=${() => open("people")}>People</button>
        <button class="button" onClick=${() => open("menu")}>Menu</button>
      </nav>
    </main>`;
}

/** @param {TableProps & {appeal: HoldUp | null}} props */
export function PassScreen(props) {
  const person = nextToMove(props.latest);
  return person && html`<${PassTo} key=${person.id} ...${props} person=${person} />`;
}
