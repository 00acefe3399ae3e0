/** The ways from a table, or a list of hands, into the coach's pages. */
import { edition } from "../shell/edition.js";
import { html } from "../shell/ui.js";

/** The ids that are not withheld. @param {import("../shell/types.js").SheetRow[]} sheet */
export const handIds = (sheet) => sheet.flatMap((row) => row.hand_id ?? []);

/** Of those, the ones that the person was dealt into. @param {import("../games/types.js").Scene} scene */
export const ownHandIds = ({ game, view, sheet }) =>
  handIds(sheet.filter((row) => game.dealtIn?.(row, view.seat ?? "") ?? true));

/** A game's deals for today, or for that day. @param {string} game @param {string} [day] */
export const dailyPath = (game, day) =>
  `/daily${day ? `/${day}` : ""}${game === "whist" ? "" : `?game=${game}`}`;

/** @param {{hand: string | null, label?: string, class?: string}} props */
export const ReviewLink = ({ hand, label = "Review", class: extra }) =>
  hand && html`<a class=${extra} href="/review/${hand}">${label}</a>`;

/** @param {{hands: string[]}} props */
export const ExportLink = ({ hands }) => html`
  <${edition.parts.Download ?? "a"} class="button" href="/api/pbn?hands=${hands.join(",")}"
    download>Export PBN<//>`;
