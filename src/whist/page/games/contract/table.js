/** Contract Whist at the table. */

import { SHORT_HAND } from "../../cloth/places.js";
import { does } from "../../cloth/who.js";
import { html } from "../../shell/ui.js";
import { theTrumps } from "../../table/commentary.js";
import { handNumber, turnedPack, whoDealt } from "../shared/deal.js";
import { figure } from "../shared/figures.js";
import { withScore } from "../shared/score.js";
import { choiceOf, ranked } from "../shared/words.js";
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

/** @param {Pick<Scene, "facts">} scene @param {string} seat */
const bidOf = ({ facts }, seat) => facts.bids[seat] ?? "–";

/** The person and the best of the rest; for a spectator, the best two. @param {Scene} scene */
function rivals({ view, score, sheet }) {
  const order = ranked(view, score);
  const first = view.seat ?? order[0];
  return sheet.length ? [first, ...order.filter((seat) => seat !== first)].slice(0, 2) : [first];
}

/** No trick is won during the bids, so the totals have that place. @type {Page["bySeat"]} */
const bySeat = (scene, seat) => ({
  figures: [
    ["bid", bidOf(scene, seat)],
    scene.sheet?.length && Object.keys(scene.facts.bids).length < scene.view.seats.length
      ? ["pts", figure(scene.score?.[seat] ?? 0)]
      : ["won", scene.tricks[seat]],
  ],
  uncounted: true,
});

/** @type {Page["aim"]} */
function aim({ view, facts, tricks }) {
  const seat = view.seat ?? "";
  return seat in facts.bids
    ? `You bid ${facts.bids[seat]}, and have won ${tricks[seat] || "none"}.`
    : "";
}

/** @type {Game} */
export const game = {
  offers: ["challenge"],
  shortHands: ({ facts }) => facts.cards <= SHORT_HAND,
  packRule: ({ view }) => view.rules.short_pack && "short_pack=true",
  pack: turnedPack,
  occasion: (scene) => `Hand ${handNumber(scene)} of\u00a0${scene.facts.hands}`,
  scoreBar: (scene) => ({
    figures: withScore(
      scene,
      [
        { label: "Bid", of: (seat) => bidOf(scene, seat) },
        { label: "Won", of: (seat) => scene.tricks[seat] },
      ],
      { label: "Score", of: (seat) => figure(scene.score[seat]), class: "points" },
    ),
    sides: rivals(scene),
  }),
  bySeat,
  Middle: (offer) =>
    offer.scene.moves.length > 0 && isBidding(offer.scene) && html`<${BidNumber} ...${offer} />`,
  steps: { dealt: { say: theDeal }, bid: { say: bidMade } },
  prompt: (scene) => (scene.turn && isBidding(scene) ? bidPrompt(scene, scene.turn) : null),
  aim,
  advise: (move) => `Try bidding ${choiceOf(move)}.`,
  bids: true,
  ending,
  sheet,
};
