/** Every dialog of a table. Each gets the table's props, and `onClose`. */
import { ownHandIds } from "../../coach/links.js";
import { Fetched } from "../../shell/frame.js";
import { html } from "../../shell/ui.js";
import { AllHandsDialog } from "./all-hands.js";
import { LastTrickDialog } from "./last-trick.js";
import { LeaveDialog, MenuDialog } from "./menu.js";
import { SheetDialog } from "./sheet.js";

/**
 * @typedef {"allHands" | "challenge" | "deal" | "invite" | "keep" | "lastTrick" | "leave" | "menu"
 *   | "move" | "people" | "settings" | "sheet" | "why"} DialogName
 * @typedef {import("../table.js").TableProps & {onClose: () => void}} DialogProps
 */

export const styles = ["table/css/dialogs.css", "room/invitation.css", "learn/terms.css"];

/**
 * A dialog that few hands need, or that needs the server anyway, and that the rest are spared.
 * @param {() => Promise<unknown>} load @param {string} part @returns {(props: DialogProps) => unknown}
 */
const fetched = (load, part) => (props) =>
  html`<${Fetched} load=${load} part=${part} ...${props} />`;
const people = () => import("../../room/people.js");

/** @param {DialogProps} props */
const TableChallengeDialog = ({ scene, onClose }) =>
  html`<${Fetched} load=${() => import("../../coach/duplicate/invite.js")} part="ChallengeDialog"
    hands=${ownHandIds(scene)} onClose=${onClose} />`;

/** @type {Record<DialogName, (props: DialogProps) => unknown>} */
export const DIALOGS = {
  allHands: AllHandsDialog,
  challenge: TableChallengeDialog,
  deal: fetched(() => import("./deal.js"), "DealDialog"),
  invite: fetched(people, "InviteDialog"),
  keep: fetched(() => import("../../room/keeping/dialog.js"), "KeepDialog"),
  lastTrick: LastTrickDialog,
  leave: LeaveDialog,
  menu: MenuDialog,
  move: fetched(() => import("../../home/move-dialog.js"), "MoveDialog"),
  people: fetched(people, "PeopleDialog"),
  settings: fetched(() => import("./settings.js"), "TableSettingsDialog"),
  sheet: SheetDialog,
  why: fetched(() => import("./why.js"), "WhyDialog"),
};
