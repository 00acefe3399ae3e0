/** Every dialog of a table. Each gets the table's props, and `onClose`. */
import { ownHandIds } from "../../coach/links.js";
import { Fetched } from "../../shell/frame.js";
import { html } from "../../shell/ui.js";
import { AllHandsDialog } from "./all-hands.js";
import { DealDialog } from "./deal.js";
import { LastTrickDialog } from "./last-trick.js";
import { LeaveDialog, MenuDialog } from "./menu.js";
import { TableSettingsDialog } from "./settings.js";
import { SheetDialog } from "./sheet.js";
import { WhyDialog } from "./why.js";

/**
 * @typedef {"allHands" | "challenge" | "deal" | "invite" | "lastTrick" | "leave" | "menu" | "move"
 *   | "people" | "settings" | "sheet" | "why"} DialogName
 * @typedef {import("../table.js").TableProps & {onClose: () => void}} DialogProps
 */

export const styles = ["table/css/dialogs.css", "room/invitation.css", "learn/terms.css"];

/**
 * A dialog that only a table of friends has, and that a solo game is spared.
 * @param {() => Promise<unknown>} load @param {string} part @returns {(props: DialogProps) => unknown}
 */
const forFriends = (load, part) => (props) =>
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
  deal: DealDialog,
  invite: forFriends(people, "InviteDialog"),
  lastTrick: LastTrickDialog,
  leave: LeaveDialog,
  menu: MenuDialog,
  move: forFriends(() => import("../../home/move-dialog.js"), "MoveDialog"),
  people: forFriends(people, "PeopleDialog"),
  settings: TableSettingsDialog,
  sheet: SheetDialog,
  why: WhyDialog,
};
