/** How a deal's number is shown. */
import { isOneDevice } from "./company.js";

/** A number any longer than this is left to a dialog. */
export const READABLE_DIGITS = 15;

/** Digits in threes, as people read them out. @param {string} number */
export const grouped = (number) => number.replace(/\B(?=(\d{3})+$)/g, " ");

/** A seal is for people who cannot see each other's screens. @param {import("../shell/types.js").View} view @param {string | null} seal */
export const sealShown = (view, seal) => (isOneDevice(view) ? null : seal);

/** A sealed deal's number waits until the hand's end has been shown. @param {import("./scene.js").Scene} scene */
export const shownNumber = ({ view, result }) =>
  view.deal_hash && !result ? null : view.deal_number;
