/** Contract Whist at the table. */
import { html } from "../../shell/ui.js";
import { theTrumps } from "../../table/commentary.js";
import { does } from "../../table/who.js";
import { handNumber, turnedPack, whoDealt } from "../shared/deal.js";
import { withScore } from "../shared/score.js";
import { choiceOf } from "../shared/words.js";
import { BidNumber, bidMade, bidPrompt, isBidding } from "./bidding.js";
import { ending, sheet } from "./results.js";

/** @import { Game, Page, Scene } from "./types.js" */

export const styles = ["games/shared/choices.css", "games/shared/sheet.css"];

/** @param {Scene} scene @param {import("../../shell/types.js").Step} step */
function theDeal(scene, { turn }) {
  const { view, facts } = scene;
  const first = `${does(view, turn ?? "", "bid")} first.`;
  return { head: theTrumps(scene), text: `${whoDealt(scene, facts.cards)} ${first}` };
}

/** @param {Scene} scene @param {string} seat */
const bidOf = ({ facts }, seat) => facts.bids[seat] ?? "–";

/** @type {Game} */
export const game = {
  longestHand: 7,
  pack: turnedPack,
  occasion: (scene) => `Hand ${handNumber(scene)} of\u00a0${scene.facts.hands}`,
  scoreBar: (scene) => ({
    figures: withScore(
      scene,
      [
        { label: "Bid", of: (seat) => bidOf(scene, seat) },
        { label: "Won", of: (seat) => scene.tricks[seat] },
      ],
      { label: "Score", of: (seat) => scene.score[seat], class: "points" },
    ),
  }),
  bySeat: (scene, seat) => ({
    figures: [
      ["bid", bidOf(scene, seat)],
      ["won", scene.tricks[seat]],
    ],
  }),
  Middle: (offer) =>
    offer.scene.moves.length > 0 && isBidding(offer.scene) && html`<${BidNumber} ...${offer} />`,
  steps: { dealt: { say: theDeal }, bid: { say: bidMade } },
  prompt: (scene) => (scene.turn && isBidding(scene) ? bidPrompt(scene, scene.turn) : null),
  advise: (move) => `Try bidding ${choiceOf(move)}.`,
  bids: true,
  ending,
  sheet,
};
