/** Who is at a drive, as its officials see it. */
import { count } from "../../cards/names.js";
import { byName, inAList, nameIn } from "../words.js";

/** @import { DeskView, Entrant } from "../types.js" */

const MOST_NAMED = 6;

/** @param {DeskView} view */
export const organises = (view) => view.me.role === "organiser";

/** In alphabetical order. @param {DeskView} view @param {Entrant["status"]} status */
export const peopleWho = (view, status) =>
  view.hall.people.filter((person) => person.status === status).sort(byName);

/** "Ann, Bob and 12 others". @param {(string | number)[]} items */
export function aFewOf(items) {
  if (items.length <= MOST_NAMED) return inAList(items);
  const named = items.slice(0, MOST_NAMED - 1);
  return inAList([...named, count(items.length - named.length, "other")]);
}

/** "table 3", "tables 3 and 5". @param {number[]} numbers */
export const tablesNumbered = (numbers) =>
  `table${numbers.length > 1 ? "s" : ""} ${aFewOf(numbers)}`;

/** @param {DeskView} view @param {number[]} entrants */
export const namesOf = (view, entrants) => entrants.map((id) => nameIn(view.hall, id));

/** @param {DeskView} view */
export const enoughToPlay = ({ playing, cards }) => playing >= (cards === "real" ? 4 : 1);

/** Those left over sit out, or on screens are joined by the computer. @param {DeskView} view */
export const tablesFor = ({ playing, cards }) =>
  (cards === "real" ? Math.floor : Math.ceil)(playing / 4);

/** How many tables those who have come make. @param {DeskView} view */
export function tablesMade(view) {
  const { playing, cards } = view;
  const over = playing % 4;
  if (!playing) return cards === "real" ? "No names yet." : "Nobody has joined yet.";
  const players = count(playing, "player");
  if (!enoughToPlay(view)) return `${players}. A table needs ${4 - playing} more.`;
  const tables = count(tablesFor(view), "table");
  const made = `${players} ${playing === 1 ? "makes" : "make"} ${tables}`;
  if (!over) return `${made}.`;
  return cards === "real"
    ? `${made}, with ${over} sitting out each hand.`
    : `${made}, with the computer in ${count(4 - over, "seat")}.`;
}
