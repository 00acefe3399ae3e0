/** The display at the end: each prize in turn, the first last, and then the standings. */
import { useListener } from "../../shell/hooks.js";
import { useKept } from "../../shell/place.js";
import { html, useEffect, useRef } from "../../shell/ui.js";
import { PRIZES, prizeWon } from "../standings.js";
import { Board } from "./board.js";
import { standings } from "./lists.js";

const ORDER = ["first_half", "second_half", "booby", "third", "second", "first"];
const DOUBLE_TAP_MS = 400;

/** A presenter's clicker sends the page keys. @type {Record<string, number>} */
const KEYS = { " ": 1, Enter: 1, ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** How many steps have been taken, by a key or by a tap anywhere. @param {number} most @returns {[number, (by: number) => void]} */
function useSteps(most) {
  const [kept, setStep] = useKept("prizesShown", 0);
  const step = Math.min(kept, most);
  const lastAt = useRef(-DOUBLE_TAP_MS);

  /** A prize that was shown by a slip cannot be a surprise again. @param {number} by */
  function move(by) {
    if (by > 0 && performance.now() - lastAt.current < DOUBLE_TAP_MS) return;
    lastAt.current = performance.now();
    setStep(Math.max(0, Math.min(most, step + by)));
  }
  /** @param {Event} event */
  const onAControl = ({ target }) => target instanceof Element && target.closest("a, button");
  useListener(window, "keydown", (event) => {
    const pressesIt = [" ", "Enter"].includes(event.key) && onAControl(event);
    if (KEYS[event.key] && !event.repeat && !event.altKey && !pressesIt) move(KEYS[event.key]);
  });
  useListener(window, "click", (click) => onAControl(click) || move(1));
  return [step, move];
}

/** @param {import("../types.js").HallProps} props */
export function PrizeGiving({ session, view }) {
  const prizes = ORDER.flatMap((name) => view.prizes.filter(({ prize }) => prize === name));
  const last = prizes.length ? prizes.length + 1 : 0;
  const [step, move] = useSteps(last);
  const [shown, coming] = [prizes[step - 1], prizes[step]];
  // Phones wait for an official's word. A display on any other device leaves that to the desk.
  const isOut = view.prizes_held && view.desk !== null && step >= prizes.length;
  useEffect(() => {
    if (isOut) session.send({ type: "show_prizes" });
  }, [isOut]);

  function middle() {
    if (shown) {
      const list = { title: prizeWon(view, shown), rows: shown.winners, largest: 3 };
      return html`<${Board} key=${step} class="hall-prize" lists=${[list]} />`;
    }
    if (step) return html`<${Board} key=${step} lists=${standings(view, true)} />`;
    return html`<p class="hall-curtain">${last ? "And now, the prizes" : "No hand was finished"}</p>`;
  }
  return html`
    <header class="hall-title"><h1 dir="auto">${view.name}</h1><p>Thank you all for coming</p></header>
    <div class="hall-middle" aria-live=${shown ? "polite" : "off"}>${middle()}</div>
    <div class="spread hall-steps">
      <button class="button" disabled=${step === 0} onClick=${() => move(-1)}>Back</button>
      <span>${step < last && "Tap anywhere, or press the space bar"}</span>
      <button class="button primary" disabled=${step === last} onClick=${() => move(1)}>
        ${coming ? `Next: ${PRIZES[coming.prize].toLowerCase()}` : "The standings"}
      </button>
    </div>`;
}
