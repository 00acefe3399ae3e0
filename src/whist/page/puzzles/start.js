/** The way into a series: it finds the person's next puzzle, and gives way to that one's page. */
import { Problem, Waiting } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { fromAddress } from "../shell/navigation.js";
import { html, useEffect } from "../shell/ui.js";
import { fetchNext, gameHere, goTo } from "./series.js";

/** @param {{error?: string, retrying?: boolean, title?: string}} props */
export function NotYet({ error, retrying, title = "This puzzle did not open" }) {
  if (!error || retrying) return html`<${Waiting} message=${error ?? "Setting out the cards…"} />`;
  return html`
    <${Problem} title=${title} message=${error}>
      <a class="button primary" href="/puzzles">All puzzles</a>
    <//>`;
}

/** @param {{tip?: string, again?: boolean}} props */
export function Page({ tip, again }) {
  const chosen = tip ? { tip: fromAddress(tip) } : again ? { due: "true" } : {};
  const series = { ...chosen, game: gameHere() };
  const { data: puzzle, ...trouble } = useLoaded(() => fetchNext(series));
  useEffect(() => {
    if (puzzle) goTo(puzzle, series, { replace: true });
  }, [puzzle]);
  return html`<${NotYet} ...${trouble} title=${again && "Nothing to try again"} />`;
}
