/** Results, with no coach to weigh them. */
import { Heading, Sheet } from "../coach/parts.js";
import { History } from "../coach/progress/history.js";
import { OtherGames } from "../coach/progress/other-games.js";
import { Puzzles } from "../coach/progress/puzzles.js";
import { get } from "../shell/api.js";
import { Frame, Problem, Waiting } from "../shell/frame.js";
import { useLoaded } from "../shell/hooks.js";
import { html, useState } from "../shell/ui.js";
import { Deleted, OwnData } from "./own-data.js";

export const styles = ["coach/coach.css", "coach/progress/progress.css"];

const NothingYet = () => html`
  <${Sheet} title="No hands yet">
    <p>Your games will be counted here, won and lost.</p>
    <div class="buttons"><a class="button primary" href="/">Play a hand</a></div>
  <//>`;

/** @param {{onDeleted: () => void}} props */
function Record({ onDeleted }) {
  const { data, error } = useLoaded(() => get("/api/me/games"));
  if (error) return html`<${Problem} title="Your progress did not open" message=${error} />`;
  if (!data) return html`<${Waiting} message="Adding up…" />`;
  return html`
    <${Frame} title="Your progress">
      <${Heading} title="Your progress">Kept in this browser, and sent nowhere.<//>
      <div class="stack">
        ${data.games.length ? html`<${OtherGames} games=${data.games} />` : html`<${NothingYet} />`}
        <${Puzzles} settled />
        <${History} settled />
        <${OwnData} onDeleted=${onDeleted} />
      </div>
    <//>`;
}

export function Page() {
  const [deleted, setDeleted] = useState(false);
  return deleted ? html`<${Deleted} />` : html`<${Record} onDeleted=${() => setDeleted(true)} />`;
}
