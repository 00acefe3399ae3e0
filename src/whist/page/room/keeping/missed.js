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

/** What becomes of the table itself, and of one's seat. Who has come and gone can be seen. */
const WORTH_TELLING = ["named", "let_go", "leisure", "sitting"];

/** Null if there is nothing but the cards that lie on the table. @param {View} view */
export function missedAt(view) {
  const { looked, timeline, hand_number } = view;
  if (!looked) return null;
  const own = onDevice(view);
  const isOwn = (/** @type {number} */ person) => own.some(({ id }) => id === person);
  const news = view.news.filter(
    ({ id, kind, person }) =>
      id > looked.news && (isOwn(person) ? kind === "stand_in" : WORTH_TELLING.includes(kind)),
  );
  const appeals = view.unheard.filter(
    ({ outcome, ended_by }) =>
      outcome !== "withdrawn" && !own.some(({ seat }) => seat && seat === ended_by),
  );
  const inLobby = view.phase === "lobby";
  const moves = looked.hand_number < hand_number ? 0 : looked.moves_made;
  const isAhead = inLobby || looked.hand_number > hand_number;
  const steps = isAhead ? [] : timeline.slice(toldBefore(timeline, moves));
  const said = view.chat.filter(({ id, person }) => id > looked.message && !isOwn(person));
  const missed = {
    ...(inLobby ? { hands: [], gameEnded: false } : handsFrom(view, looked.hand_number)),
    news,
    appeals,
    calls: steps.filter(isCall),
    tricks: steps.filter(({ type }) => type === "won").length,
    said: settings.muteChat || inLobby ? [] : said,
  };
  return Object.values(missed).some((it) => (Array.isArray(it) ? it.length : it)) ? missed : null;
}
