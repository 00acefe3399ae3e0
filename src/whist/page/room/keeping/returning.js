/** Moves the person's bookmark on, if they have one, and shows what they missed. */
import { movesAmong } from "../../cloth/scene.js";
import { newId, post } from "../../shell/api.js";
import { Fetched } from "../../shell/frame.js";
import { useListener, useRedraw } from "../../shell/hooks.js";
import { html, useEffect, useLayoutEffect, useState } from "../../shell/ui.js";
import { sameHand } from "../../table/live/steps.js";
import { missedAt } from "./missed.js";

/** @import { TableProps } from "../../table/table.js" */

/** For a device that has just woken to hear from the server. */
const SETTLING_MS = 3000;
const READING_MS = 1500;

/** As far as has been shown, if that is beyond the bookmark. @param {TableProps} props */
function furtherMark({ scene, latest: { looked, leisure, chat, news, unheard } }) {
  const { hand_number } = scene.view;
  const isOver = scene.result || scene.stage === "lobby";
  // A hand's last card is not its end, which is seen only with the result.
  const last =
    scene.view.phase === "playing" ? Number.POSITIVE_INFINITY : scene.view.moves_made - 1;
  const mark = {
    hand_number: isOver ? hand_number + 1 : hand_number,
    moves_made: isOver ? 0 : Math.min(movesAmong(scene.steps).length, last),
    message: chat.at(-1)?.id ?? 0,
    news: news.at(-1)?.id ?? 0,
    appeal: unheard.at(-1)?.id ?? 0,
  };
  if (!looked) return leisure ? mark : null;
  const lead = mark.hand_number - looked.hand_number || mark.moves_made - looked.moves_made;
  const hasHeard = mark.message > looked.message || mark.news > looked.news || mark.appeal > 0;
  return lead > 0 || hasHeard ? mark : null;
}

/** @param {TableProps} props */
export function Returning(props) {
  const { session, scene, latest } = props;
  const [returning, setReturning] = useState(true);
  const redraw = useRedraw();
  const isCutOff = document.hidden || Boolean(session.trouble);
  const missed = returning && !isCutOff && missedAt(latest);
  const mark = !isCutOff && furtherMark(props);

  // A bookmark that does not get through only means that a little is told twice.
  const moveBookmark = () =>
    mark &&
    post(`${session.path}/actions`, { id: newId(), type: "looked", ...mark }).catch(() => {});

  // Whoever plays a card is here, and sees the answers to it come.
  const isPlaying = !isCutOff && session.outbox.pending.length > 0;
  useLayoutEffect(() => void (isPlaying && setReturning(false)), [isPlaying]);

  useListener(document, "visibilitychange", redraw);
  useLayoutEffect(() => {
    if (isCutOff) return setReturning(true);
    const timer = returning && !missed ? setTimeout(() => setReturning(false), SETTLING_MS) : 0;
    return () => clearTimeout(timer);
  }, [isCutOff, returning, !missed]);

  useEffect(() => {
    const timer = missed ? 0 : setTimeout(moveBookmark, READING_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(mark), !missed]);

  // What is told is not played out as well.
  useLayoutEffect(() => {
    if (!missed || latest.phase === "lobby") return;
    session.device?.catchUp();
    session.pacer.skip();
  }, [!missed, latest.version]);

  function onClose() {
    setReturning(false);
    moveBookmark();
  }
  return (
    missed &&
    sameHand(scene.view, latest) &&
    html`<${Fetched} load=${() => import("./since.js")} part="SinceDialog" ...${props}
      missed=${missed} onClose=${onClose} />`
  );
}
