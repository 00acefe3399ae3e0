/** Who came and went, in words. */

import { inSentence } from "../cloth/who.js";
import { useRef } from "../shell/ui.js";
import { chairName, takesOn } from "./seat-words.js";

/**
 * @import { News, View } from "../shell/types.js"
 * @typedef {{id: number, text: string}} Bulletin Its id is a table's version, as a message's is.
 */

/** What the server calls someone who has deleted their data. */
const FORGOTTEN = "Former player";

/** What is said of someone else. @param {View} view @param {News} news */
function ofAnother(view, { kind, name, seat }) {
  const [who, whom] = name === FORGOTTEN ? ["Someone", "someone"] : Array(2).fill(inSentence(name));
  const vacancy = seat ? ` The computer ${takesOn(view, seat)}.` : "";
  return {
    arrived: `${who} has arrived.`,
    left: `${who} has left.${vacancy}`,
    removed: `The host has removed ${whom}.${vacancy}`,
    host: `${who} is now the host.`,
    stand_in: `The computer is playing for ${whom}.`,
    back: `${who} is back.`,
    named: `${who} has named this table, and it is kept for good.`,
    let_go: `${who} has stopped keeping this table, so it has lost its name.`,
    leisure: `${who} has set the table to be played at leisure.`,
    sitting: `${who} has turned off play at leisure.`,
    sat: seat ? `${who} has sat down at ${chairName(seat)}.` : "",
  }[kind];
}

/** People know that they came or sat. @type {Partial<Record<News["kind"], string>>} */
const OF_ONESELF = {
  host: "You are now the host.",
  stand_in: "The computer has stood in for you.",
  back: "You have your seat back.",
};

/** @param {View} view @param {News} news */
export const inWords = (view, news) =>
  news.person === view.me && !view.companions.length
    ? OF_ONESELF[news.kind]
    : ofAnother(view, news);

/**
 * The news since the page was opened. What came in one view is told in one bulletin.
 * @param {View} view @returns {Bulletin[]}
 */
export function useNews(view) {
  const stale = useRef(view.news.at(-1)?.id ?? 0);
  const heardAt = useRef(/** @type {Map<number, number>} */ (new Map()));
  /** @type {Map<number, string[]>} */
  const sentences = new Map();
  for (const news of view.news.filter(({ id }) => id > stale.current)) {
    const version = heardAt.current.get(news.id) ?? view.version;
    heardAt.current.set(news.id, version);
    const words = inWords(view, news);
    if (words) sentences.set(version, [...(sentences.get(version) ?? []), words]);
  }
  return [...sentences].map(([id, words]) => ({ id, text: words.join(" ") }));
}
