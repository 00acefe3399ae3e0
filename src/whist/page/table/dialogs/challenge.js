import { handIds } from "../../coach/links.js";
import { Fetched } from "../../shell/frame.js";
import { html } from "../../shell/ui.js";
import { offers } from "../scene.js";

/** A challenge takes only hands that the person played from the first card, with no bot. @param {import("../scene.js").Scene} scene */
export function mayChallenge(scene) {
  const { view, sheet } = scene;
  const played = Boolean(view.seat) && !view.practice?.cards_played;
  return offers(scene, "challenge") && played && !view.engines && handIds(sheet).length > 0;
}

/** @param {import("./dialogs.js").DialogProps} props */
export const TableChallengeDialog = ({ scene, onClose }) =>
  html`<${Fetched} load=${() => import("../../coach/duplicate/invite.js")} part="ChallengeDialog"
    hands=${handIds(scene.sheet)} onClose=${onClose} />`;
