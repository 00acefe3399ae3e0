import { SuitSign } from "../cards/card.js";
import { SUIT_NAMES } from "../cards/names.js";
import { isolated } from "../shell/text.js";
import { html } from "../shell/ui.js";

/** "Ann, Ben and Cy". @param {string[]} names */
export const together = (names) => new Intl.ListFormat("en-GB").format(names.map(isolated));

/** @param {import("../shell/types.js").api.PadSheet} sheet */
export function verdict({ winners, sides }) {
  const shared = sides.filter(({ won }) => won).length > 1;
  return `${together(winners)} ${shared ? "share the win" : winners.length > 1 ? "win" : "wins"}`;
}

/** @param {number} seconds */
export const day = (seconds) =>
  new Date(seconds * 1000).toLocaleDateString("en-GB", { dateStyle: "long" });

/** With a true minus sign. @param {number | null} number */
export const figure = (number) => String(number ?? "").replace("-", "−");

/** Nothing, unless it is a suit. @param {{of: string | null}} props */
export const Sign = ({ of }) => of && of in SUIT_NAMES && html`<${SuitSign} suit=${of} />`;
