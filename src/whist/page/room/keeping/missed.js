/** What has happened at a table since a person's bookmark. No timers and no page: only values. */
import { toldBefore } from "../../cloth/scene.js";
import { settings } from "../../settings/store.js";
import { onDevice } from "../device/sharers.js";

/** @import { Step, View } from "../../shell/types.js" */

/** A bid or the like, or cards that were shown to all. @param {Step} step */
const isCall = ({ type, move, cards }) => type !== "played" && Boolean(move || cards);

/** The finished hands before this one, as far as this game's sheet goes back. @param {View} view @param {number} first */
function handsFrom({ sheet, phase, hand_number }, first) {
  const earlier = phase === "playing" ? sheet : sheet.slice(0, -1);
  const from = earlier.length - (hand_number - first);
  const hands = earlier.map((row, at) => ({ row, number: at + 1 })).slice(Math.max(0, from));
  return { hands, gameEnded: from < 0 };
}

/** Null if there is nothing but the cards that lie on the table. @param {View} view */
export function missedAt(view) {
  const { looked, timeline, hand_number } = view;
  if (!looked || view.phase === "lobby") return null;
  const moves = looked.hand_number < hand_number ? 0 : looked.moves_made;
  const steps = looked.hand_number > hand_number ? [] : timeline.slice(toldBefore(timeline, moves));
  const own = onDevice(view).map(({ id }) => id);
  const said = view.chat.filter(({ id, person }) => id > looked.message && !own.includes(person));
  const missed = {
    ...handsFrom(view, looked.hand_number),
    calls: steps.filter(isCall),
    tricks: steps.filter(({ type }) => type === "won").length,
    said: settings.muteChat ? [] : said,
  };
  const { gameEnded, hands, calls, tricks } = missed;
  return gameEnded || hands.length || calls.length || tricks || missed.said.length ? missed : null;
}
