/** One thing to do next, for someone who has a record. */
import { tipPage } from "../learn/links.js";
import { get } from "../shell/api.js";
import { useLoaded } from "../shell/hooks.js";
import { html } from "../shell/ui.js";

/** @import { api } from "../shell/types.js" */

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

export function Suggestion() {
  const { data } = useLoaded(() => get("/api/me/suggestion"));
  if (!data?.suggestion) return null;
  const { href, words } = offer(data.suggestion);
  return html`<p class="next-thing"><a href=${href}>${words}</a></p>`;
}
