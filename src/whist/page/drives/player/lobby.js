/** A player's page before the start. */
import { count } from "../../cards/names.js";
import { html } from "../../shell/ui.js";
import { Act, Opens } from "../desk/buttons.js";
import { aboutKind, KINDS, termsOf, trumpOrder } from "../words.js";
import { NameButtons } from "./names.js";
import { called } from "./own.js";
import { Heading, OwnAffairs } from "./parts.js";

/** @import { Entrant, OwnProps } from "../types.js" */

/** How a wish stands. It is granted unless its object wants someone else. @param {Entrant} me @param {Entrant} [wanted] */
function wishInWords(me, wanted) {
  if (!wanted) return "Choose one, or leave it and you will be given one at the start.";
  const name = called(wanted.name);
  if (wanted.partner === me.id) return html`You and <b>${name}</b> are partners.`;
  return wanted.partner
    ? html`You chose <b>${name}</b>, who has chosen someone else.`
    : html`You chose <b>${name}</b>. It is settled once they choose you too.`;
}

/** @param {OwnProps} props */
function Partner({ session, view: { me, hall } }) {
  const others =
    hall?.people.filter(({ id, status }) => status === "playing" && id !== me.id) ?? [];
  const wanted = others.find(({ id }) => id === me.partner);
  const suitors = others.filter((it) => it.partner === me.id && it !== wanted);
  /** @param {Entrant} person */
  const isPaired = ({ id, partner }) => others.some((it) => it.id === partner && it.partner === id);
  const free = others.filter((person) => !isPaired(person));

  /** @param {() => void} close */
  function list(close) {
    /** @param {Entrant} person */
    function onPick({ id }) {
      session.send({ type: "partner", partner: id });
      close();
    }
    if (!free.length) return html`<p>Nobody is free yet. Names appear here as people join.</p>`;
    return html`<${NameButtons} people=${free} onPick=${onPick} />`;
  }
  return html`
    <section class="player-place">
      <h2>Your partner</h2>
      <p role="status">
        ${wishInWords(me, wanted)}${suitors.map(({ name }) => html` <b>${called(name)}</b> has chosen you.`)}
      </p>
      <div class="buttons">
        ${suitors.map(
          ({ id, name }) => html`
            <${Act} session=${session} look="primary" action=${{ type: "partner", partner: id }}>
              Play with ${called(name)}
            <//>`,
        )}
        <${Opens} label=${wanted ? "Choose someone else" : "Choose a partner"} title="Choose a partner"
          look=${!wanted && !suitors.length && "primary"}>${list}<//>
        ${wanted && html`<${Act} session=${session} action=${{ type: "partner", partner: null }}>Anyone will do<//>`}
      </div>
    </section>`;
}

/** @param {OwnProps} props */
export function Lobby({ session, view }) {
  const { fixedPairs } = KINDS[view.kind];
  const then =
    view.cards === "real"
      ? "this page will show you where to sit"
      : "you will be taken to your table";
  return html`
    <${Heading} view=${view}>You are in, <bdi>${view.me.name}</bdi><//>
    <p>Keep this page open. When the drive starts, ${then}.</p>
    ${fixedPairs && html`<${Partner} session=${session} view=${view} />`}
    <p>${termsOf(view)}. ${aboutKind(view)} ${trumpOrder(view)}</p>
    <p>${count(view.playing, "player")} so far.</p>
    <${OwnAffairs} session=${session} view=${view} />`;
}
