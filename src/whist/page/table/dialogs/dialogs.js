/** Every dialog of a table. Each gets the table's props, and `onClose`. */
import { MoveDialog } from "../../home/move-dialog.js";
import { InviteDialog, PeopleDialog } from "../../room/people.js";
import { AllHandsDialog } from "./all-hands.js";
import { TableChallengeDialog } from "./challenge.js";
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

export const styles = [
  "table/css/dialogs.css",
  "room/invitation.css",
  "room/people.css",
  "learn/terms.css",
];

/** @type {Record<DialogName, (props: DialogProps) => unknown>} */
export const DIALOGS = {
  allHands: AllHandsDialog,
  challenge: TableChallengeDialog,
  deal: DealDialog,
  invite: InviteDialog,
  lastTrick: LastTrickDialog,
  leave: LeaveDialog,
  menu: MenuDialog,
  move: MoveDialog,
  people: PeopleDialog,
  settings: TableSettingsDialog,
  sheet: SheetDialog,
  why: WhyDialog,
};
