/** The one thing that the home page suggests doing next. */
import { tipPage } from "../learn/links.js";
import { get } from "../shell/api.js";
import { useLoaded } from "../shell/hooks.js";
import { recall } from "../shell/memory.js";
import { html } from "../shell/ui.js";

/** @import { api } from "../shell/types.js" */

const DAY_MS = 24 * 60 * 60_000;

/** @param {NonNullable<api.Suggested["suggestion"]>} next */
function offer(next) {
  if (next.kind === "puzzles") {
    const what = next.due > 1 ? "the positions" : "a position";
    return { href: "/puzzles/again", words: `Have another go at ${what} you missed` };
  }
  if (next.kind === "review") {
    return { href: `/review/${next.hand}`, words: `Review your last hand of ${next.title}` };
  }
  return { href: tipPage(next.game, next.tip), words: `A tip worth a look: ${next.tip_name}` };
}

function Suggestion() {
  const { data } = useLoaded(() => get("/api/me/suggestion"));
  if (!data?.suggestion) return null;
  const { href, words } = offer(data.suggestion);
  return html`<a href=${href}>${words}</a>`;
}

/** The guided hand, for someone who has never finished one. */
function FirstHand() {
  const begun = "step" in recall("firstHand", {});
  if (!begun && recall("firstHandDone", false)) return null;
  return html`
    ${!begun && "New to Whist? "}
    <a href="/learn/first-hand">${begun ? "Go on with your first hand" : "Learn by playing a hand"}</a>`;
}

/** @param {{newcomer: boolean}} props */
export function NextThing({ newcomer }) {
  if (Date.now() - Date.parse(recall("padUsed", "")) < DAY_MS) {
    return html`<a href="/pad">Go on with your score pad</a>`;
  }
  return html`<${newcomer ? FirstHand : Suggestion} />`;
}
