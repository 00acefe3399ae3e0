/** Dates, figures and marks, as the coach's pages say them. */
import { capital, count, SUIT_NAMES } from "../cards/names.js";

/** @import { api } from "../shell/types.js" */

/** @type {Record<api.Mark, string>} */
const MARK_NAMES = {
  hint: "with Hint",
  take_back: "a move was taken back",
  replay: "replayed",
  stand_in: "the computer stood in",
};

/** @param {api.Mark[]} marks */
export const marksText = (marks) => capital(marks.map((mark) => MARK_NAMES[mark]).join(", "));

/** "Spades", "No trump". @param {string | null} trump */
export const trumpName = (trump) => (trump ? capital(SUIT_NAMES[trump]) : "No trump");

/** "Spades are trumps", "No trump". @param {string | null} trump */
export const trumpText = (trump) => trumpName(trump) + (trump ? " are trumps" : "");

/** "25 December", with the year unless it is this one. @param {string} time */
export function dayText(time) {
  // A bare day is the same day everywhere; as a time, it would be the day before in America.
  const date = new Date(time.includes("T") ? time : `${time}T12:00`);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date
    .toLocaleDateString("en-GB", { day: "numeric", month: "long", year })
    .replace(" ", "\u00a0");
}

/** The time on the person's own clock. @param {string} time */
export const clockText = (time) =>
  new Date(time).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });

/** "+0.4", "−2", "0". @param {number} number @param {number} [places] */
export function signed(number, places = 0) {
  const size = Math.abs(number).toFixed(places);
  if (Number(size) === 0) return size;
  return (number > 0 ? "+" : "−") + size;
}

/** @param {number} tricks */
export const tricksText = (tricks) => (tricks === 1 ? "a trick" : `${tricks} tricks`);

/** "70 sound, 3 slips, 1 blunder, 30 with no choice". @param {Record<string, number>} grades */
export function gradesText(grades) {
  const { sound = 0, unlucky = 0, slip = 0, mistake = 0, blunder = 0, forced = 0 } = grades;
  const errors = [count(slip, "slip"), count(mistake, "mistake"), count(blunder, "blunder")];
  const parts = [`${sound} sound`, `${unlucky} unlucky`, ...errors, `${forced} with no choice`];
  return parts.filter((part) => !part.startsWith("0")).join(", ");
}

/** "the bot mine", if any had a seat in these hands. @param {{engines?: Record<string, string>}[]} hands */
export function botsIn(hands) {
  const names = new Set(hands.flatMap(({ engines }) => Object.values(engines ?? {})));
  const listed = new Intl.ListFormat("en-GB").format(names);
  return names.size ? `the ${names.size > 1 ? "bots" : "bot"} ${listed}` : "";
}
