/** When a shared device changes hands. */

import { paced } from "../../cloth/motion.js";
import { useListener } from "../../shell/hooks.js";
import { useEffect, useLayoutEffect } from "../../shell/ui.js";
import { sameHand } from "../../table/live/steps.js";
import { dealtIn } from "./sharers.js";

/** @import { TableProps } from "../../table/table.js" */

/** After the usual pause for the last step. A card that was drawn is worth a longer look. */
const LINGER_MS = { played: 1500, drawn: 2400 };

/** Whether all has been shown, and it is the turn of someone else on this device. @param {TableProps["scene"]} scene */
const isTimeToPass = ({ view, turn, steps }) =>
  steps.length === view.timeline.length &&
  turn !== view.seat &&
  dealtIn(view).some(({ seat, stand_in }) => seat === turn && !stand_in);

/** Whether the holder is reading a dialog, or is in the middle of a message. */
function isInUse() {
  const field = document.activeElement;
  return (
    document.querySelector("dialog[open]") || (field instanceof HTMLInputElement && field.value)
  );
}

/** Covers the cards when it is time, and says whether they are covered. @param {TableProps} props */
export function usePassing({ session: { device, pacer }, scene, latest, open }) {
  const covered = Boolean(pacer.shown && device?.covers(pacer.shown));
  const due = !covered && isTimeToPass(scene);

  useEffect(() => {
    if (!due) return;
    const linger = paced(scene.gained.length ? LINGER_MS.drawn : LINGER_MS.played);
    let timer = setTimeout(pass, linger);
    function pass() {
      if (isInUse()) timer = setTimeout(pass, linger);
      else device?.cover();
    }
    return () => clearTimeout(timer);
  }, [due]);

  // Whoever wakes the device, or comes Back to the page, may be somebody else.
  useListener(document, "visibilitychange", () => document.hidden && device?.cover());

  // A dialog may show what only the last holder knows.
  useLayoutEffect(() => {
    if (covered) open(null);
  }, [covered]);

  // With stand-ins, a hand can end while nobody is looking.
  const left = covered && (latest.phase !== "playing" || !sameHand(scene.view, latest));
  useLayoutEffect(() => {
    if (left) device?.catchUp();
  }, [left, latest.version]);

  return covered;
}
