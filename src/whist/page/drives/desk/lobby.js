/** The desk before the start. */
import { html } from "../../shell/ui.js";
import { PlayingToo } from "../own-name.js";
import { KINDS } from "../words.js";
import { NewDevices } from "./attention.js";
import { AsksFirst } from "./buttons.js";
import { Invitation } from "./invitation.js";
import { More } from "./more.js";
import { AddNames, hasDraft } from "./names.js";
import { Pairs } from "./pairs.js";
import { People } from "./people.js";
import { notTicked, Register } from "./register.js";
import { Tabs } from "./tabs.js";
import { aFewOf, enoughToPlay, organises, tablesFor, tablesMade } from "./who.js";

/** @import { DeskProps, DeskView } from "../types.js" */

/** The ticks and the typing are read as the question opens. @param {{view: DeskView}} props */
function WhatStarts({ view }) {
  const missing = notTicked(view).map(({ name }) => name);
  const oddOneOut = KINDS[view.kind].fixedPairs && view.cards === "real" && view.playing % 2 === 1;
  const nothingToCompare = view.kind === "duplicate" && tablesFor(view) === 1;
  return html`
    ${tablesMade(view)} The seats are drawn now, for ${view.hands === 1 ? "the one hand" : `the first of ${view.hands} hands`}.
    Latecomers can still be let in.
    ${oddOneOut && " One player has no partner, and takes the seat of each of the others in turn."}
    ${missing.length > 0 && html` <b>Not ticked off, but still given a seat: ${aFewOf(missing)}.</b>`}
    ${nothingToCompare && html` <b>Duplicate compares tables, so with only one everybody scores 0.</b>`}
    ${hasDraft(view) && html` <b>Some names have been typed, but not added.</b>`}`;
}

/** @param {DeskProps} props */
function Start({ session, view }) {
  if (!organises(view)) return html`<p><bdi>${view.organiser}</bdi> will start the drive.</p>`;
  const start = () => session.send({ type: "start" });
  return html`
    <${AsksFirst} label="Start the drive" look="primary large" disabled=${!enoughToPlay(view)}
      title="Start the drive?" yes="Yes, start" onYes=${start}><${WhatStarts} view=${view} /><//>`;
}

/** @param {DeskProps} props */
export function Lobby(props) {
  const { view } = props;
  const real = view.cards === "real";
  const invitation = html`
    <section class="panel paper">
      <h2>${real ? "For those with a phone" : "Invite the players"}</h2>
      ${real && html`<p>A player who joins can see their card, and enter their table's score.</p>`}
      <${Invitation} ...${props} />
    </section>`;
  const people = html`
    ${real && html`<${AddNames} ...${props} />`}
    <div class="buttons desk-row"><${PlayingToo} ...${props} /><${Register} ...${props} /></div>
    <${People} ...${props} />`;
  const parts = {
    "Who has come": people,
    Partners: KINDS[view.kind].fixedPairs && html`<${Pairs} ...${props} />`,
    More: html`<${More} ...${props} />`,
  };
  return html`
    <section class="panel spread desk-start" aria-label="The start">
      <p class="desk-headline" role="status">${tablesMade(view)}</p>
      <${Start} ...${props} />
    </section>
    <${NewDevices} ...${props} />
    <div class="desk-columns">
      ${!real && invitation}<${Tabs} parts=${parts} />${real && invitation}
    </div>`;
}
