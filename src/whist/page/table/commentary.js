/** What the status box says, in a card player's words. A game's module adds its own. */
import { capital, cardName, SUIT_NAMES, suitOf } from "../cards/names.js";
import { trickWord } from "../cloth/scene.js";
import { does, nameOf } from "../cloth/who.js";
import { endingOf } from "./results/ending.js";

/**
 * @import { ClothScene } from "../cloth/types.js"
 * @import { Scene } from "../games/types.js"
 * @import { Reason, Step } from "../shell/types.js"
 * @typedef {import("../games/types.js").Remark} Remark
 */

/** "a club". @param {string} suit */
const oneOf = (suit) => `a ${SUIT_NAMES[suit].slice(0, -1)}`;

/** @param {ClothScene} scene @param {string} card */
const suitIn = (scene, card) => (scene.game.suitOf ?? suitOf)(card, scene);

/** @param {ClothScene} scene */
const suitLed = (scene) => scene.trick.map(({ card }) => suitIn(scene, card)).find(Boolean);

/** @param {ClothScene} scene */
export const theLead = ({ view, trick: [lead] }) =>
  lead ? `${nameOf(view, lead.seat)} led the ${cardName(lead.card)}.` : "";

/** @param {ClothScene} scene */
export const theTrumps = ({ trump }) =>
  trump ? `${capital(SUIT_NAMES[trump])} are trumps.` : "No trumps.";

/** A game may add to these, or replace them. @type {Record<string, (scene: Scene, step: Step) => Remark>} */
export const USUAL_WORDS = {
  dealt(scene, { seat = "", face_up, turn }) {
    const { view } = scene;
    const turned = face_up ? ` and turned up the ${cardName(face_up)}` : "";
    const first =
      turn && (scene.game.prompt?.({ ...scene, turn })?.head ?? `${does(view, turn, "lead")}.`);
    return { head: theTrumps(scene), text: `${nameOf(view, seat)} dealt${turned}. ${first ?? ""}` };
  },
  played: ({ view }, { seat = "", card = "" }) => ({
    head: `${does(view, seat, "play")} the ${cardName(card)}.`,
    text: "",
  }),
  won: (scene, { seat = "", card = "", by_trump }) => ({
    head: `${does(scene.view, seat, "win")} the ${trickWord(scene)}`,
    text: `${by_trump ? "by trumping with" : "with"} the ${cardName(card)}.`,
  }),
};

/** Whether a step is one that only this game has, such as a bid. @param {Step} step */
export const isGamesOwn = ({ type }) => !(type in USUAL_WORDS) && type !== "sent";

/** The bids and the like that came between the deal and the first card. @param {Scene} scene */
export function beforePlay({ steps }) {
  const firstCard = steps.findIndex(({ type }) => type === "played");
  return steps.slice(0, firstCard < 0 ? undefined : firstCard).filter(isGamesOwn);
}

/** A step in words, if it has any. @param {Scene} scene @param {Step | undefined} step */
export function told(scene, step) {
  const say = step && (scene.game.steps?.[step.type]?.say ?? USUAL_WORDS[step.type]);
  return (step && say?.(scene, step)) ?? null;
}

/** @param {ClothScene} scene */
function duty(scene) {
  const led = suitLed(scene);
  if (!led) return "You may play any card.";
  const { legal, hand, trump } = scene;
  if (legal.some((card) => suitIn(scene, card) === led))
    return `You must follow with ${oneOf(led)}.`;
  const forced = trump ? "must play a trump" : "must throw a joker";
  const free = !legal.length || legal.length >= hand.length;
  return `You have no ${SUIT_NAMES[led]}, so you ${free ? "may play any card" : forced}.`;
}

/** The person's turn to play a card. @param {Scene} scene @returns {Remark} */
export function cardTurn(scene) {
  const { view, trick, hand } = scene;
  if (trick.length) return { head: "Your turn.", text: `${theLead(scene)} ${duty(scene)}` };
  if (hand.length === 1) return { head: "Your lead.", text: "Play your last card." };
  const sure = `Every ${trickWord(scene)} left is yours. Play out will take them.`;
  return { head: "Your lead.", text: view.can.includes("play_out") ? sure : "Play any card." };
}

/** @param {Scene} scene @returns {Remark} */
export const yourTurn = (scene) => scene.game.prompt?.(scene) ?? cardTurn(scene);

/** @param {ClothScene} scene @param {string} card @returns {Remark} */
export const mustFollow = (scene, card) => ({
  head: duty(scene),
  text: `${theLead(scene)} The ${cardName(card)} will have to wait.`,
});

/** @param {Scene} scene @param {Pick<Reason, "move" | "card" | "reason"> & Partial<Reason>} advice @returns {Remark} */
export const hintRemark = (scene, { move, card, tip, tip_name, reason }) => ({
  head:
    card && scene.legal.includes(card)
      ? `Try the ${cardName(card)}.`
      : (scene.game.advise?.(move, scene) ?? ""),
  text: reason,
  tip: tip && tip_name ? { id: tip, name: tip_name, page: scene.game.tipsPage ?? null } : undefined,
});

/** Who the table is waiting for. @param {Scene} scene @returns {Remark} */
export function othersTurn(scene) {
  const { view, turn, trick } = scene;
  if (!turn) return { head: "", text: theLead(scene) };
  const head = `${nameOf(view, turn)} to ${trick.length ? "play" : "lead"}.`;
  return scene.game.prompt?.(scene) ?? { head, text: theLead(scene) };
}

/** @param {Scene} scene @returns {Remark} */
export function commentary(scene) {
  const { stage, steps, won, result } = scene;
  if (result) return { head: "", text: endingOf(scene, result).remark };
  if (scene.moves.length) return yourTurn(scene);
  const step = won ?? steps.at(-1);
  // A card that is played can be seen; the game's own steps need telling.
  const news = won || stage === "turning" || (step && isGamesOwn(step));
  const said = news && told(scene, step);
  const waiting = othersTurn(scene);
  return said ? { ...said, text: `${said.text} ${waiting.head}`.trim() } : waiting;
}
