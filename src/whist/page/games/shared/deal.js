/** The deal, in games that turn up a card which nobody was dealt. */
import { cardName, count } from "../../cards/names.js";
import { nameOf } from "../../cloth/who.js";

/** @import { Scene } from "../types.js" */

/** "Ann dealt 7 cards each and turned up the 9 of clubs." @param {Scene} scene @param {number} cards */
export function whoDealt({ view, faceUp }, cards) {
  const turned = faceUp ? ` and turned up the ${cardName(faceUp)}` : "";
  return `${nameOf(view, view.dealer ?? "")} dealt ${count(cards, "card")} each${turned}.`;
}

/** The undealt cards, for as long as one lies turned up on them. @param {Scene} scene */
export const turnedPack = ({ faceUp }) =>
  faceUp ? { card: faceUp, backs: true, label: "Turned up" } : null;

/** The hand that is being played, or whose end is being shown. @param {Scene} scene */
export const handNumber = ({ sheet, result }) => sheet.length + (result ? 0 : 1);
