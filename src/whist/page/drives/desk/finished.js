/** The desk when the drive is over. */
import { html } from "../../shell/ui.js";
import { Prizes, Standings } from "../standings.js";
import { KINDS } from "../words.js";
import { Disputes } from "./attention.js";
import { Act } from "./buttons.js";
import { Corrections } from "./corrections.js";
import { More } from "./more.js";
import { Pairs } from "./pairs.js";
import { People } from "./people.js";
import { Tabs } from "./tabs.js";

/** @param {import("../types.js").DeskProps} props */
const NotOnPhonesYet = ({ session }) => html`
  <p class="desk-row">
    Players' phones keep the result back until the prizes have been given, here or on the hall
    display.
  </p>
  <div class="desk-stack">
    <${Act} session=${session} action=${{ type: "show_prizes" }} look="primary">Show the result on phones<//>
  </div>`;

/** @param {import("./running.js").Props} props */
export function Finished({ correct, ...props }) {
  const { view } = props;
  const played = view.prizes.length > 0;
  const parts = {
    Standings: played && html`<${Standings} view=${view} />`,
    Corrections:
      played && view.cards === "real" && html`<${Corrections} ...${props} correct=${correct} />`,
    People: html`<${People} ...${props} />`,
    Partners: played && KINDS[view.kind].fixedPairs && html`<${Pairs} ...${props} />`,
    More: html`<${More} ...${props} />`,
  };
  return html`
    <section class="panel spread desk-start" aria-label="The end">
      <p class="desk-headline" role="status">The drive is over.</p>
      <a class="button primary" href="/drives/after/${view.id}">Next week's drive</a>
    </section>
    <div class="desk-columns">
      <div>
        <${Disputes} ...${props} correct=${correct} />
        <section class="panel paper">
          <h2>Prizes</h2>
          ${played ? html`<${Prizes} view=${view} />` : html`<p>There are none: no hand was finished.</p>`}
          ${view.prizes_held && html`<${NotOnPhonesYet} ...${props} />`}
        </section>
      </div>
      <${Tabs} parts=${parts} />
    </div>`;
}
