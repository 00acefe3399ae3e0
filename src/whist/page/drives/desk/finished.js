/** The desk when the drive is over. */
import { html } from "../../shell/ui.js";
import { Prizes, Standings } from "../standings.js";
import { Disputes } from "./attention.js";
import { Corrections } from "./corrections.js";
import { More } from "./more.js";
import { People } from "./people.js";
import { Tabs } from "./tabs.js";

/** @param {import("./running.js").Props} props */
export function Finished({ correct, ...props }) {
  const { view } = props;
  const played = view.prizes.length > 0;
  const parts = {
    Standings: played && html`<${Standings} view=${view} />`,
    Corrections:
      played && view.cards === "real" && html`<${Corrections} ...${props} correct=${correct} />`,
    People: html`<${People} ...${props} />`,
    More: html`<${More} ...${props} />`,
  };
  return html`
    <section class="panel desk-start" aria-label="The end">
      <p class="desk-headline" role="status">The drive is over.</p>
      <a class="button primary" href="/drives/after/${view.id}">Next week's drive</a>
    </section>
    <div class="desk-columns">
      <div>
        <${Disputes} ...${props} correct=${correct} />
        <section class="panel paper">
          <h2>Prizes</h2>
          ${played ? html`<${Prizes} view=${view} />` : html`<p>There are none: no hand was finished.</p>`}
        </section>
      </div>
      <${Tabs} parts=${parts} />
    </div>`;
}
