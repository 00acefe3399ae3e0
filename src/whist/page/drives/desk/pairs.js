/** In a drive with fixed pairs: who plays with whom. */
import { html, useState } from "../../shell/ui.js";
import { inAList, nameIn } from "../words.js";
import { Act, NameButton } from "./buttons.js";
import { peopleWho } from "./who.js";

/** @import { DeskProps, Entrant } from "../types.js" */

const ADVICE = {
  lobby: "Tap two names to make them partners. Anyone left over is paired at the start.",
  playing:
    "To change a pair, part it and tap two names. They play together from the next hand, " +
    "and are placed together. Anyone left over is paired then.",
  over: "Partners are placed together. To change a pair, part it and tap two names.",
};

/** @param {DeskProps} props */
export function Pairs({ session, view }) {
  const [chosen, choose] = useState(/** @type {number | null} */ (null));
  const started = view.phase !== "lobby";
  const people = [...peopleWho(view, "playing"), ...(started ? peopleWho(view, "left") : [])];
  /** @param {Entrant} person */
  const mateOf = ({ id, partner }) => people.find((it) => it.id === partner && it.partner === id);
  // Someone whose partner has gone stays in that pair, but may be given a new one.
  const single = people.filter(
    (it) => !mateOf(it) || (it.status === "playing" && mateOf(it)?.status === "left"),
  );
  const paired = people.filter((it, at) => at < people.indexOf(mateOf(it) ?? it));
  const first = single.find(({ id }) => id === chosen);

  /** @param {number} id */
  function onTap(id) {
    if (first && first.id !== id) session.send({ type: "partner", entrant: first.id, partner: id });
    choose(first ? null : id);
  }
  /** @param {Entrant} person */
  function note({ status, partner }) {
    if (status === "left") return "has left";
    if (partner === null) return "";
    return `${started ? "without" : "asks for"} ${nameIn(view.hall, partner)}`;
  }
  /** @param {Entrant} person */
  const alone = (person) => html`
    <${NameButton} key=${person.id} name=${person.name} note=${note(person)}
      aria-pressed=${person.id === chosen} onClick=${() => onTap(person.id)} />`;

  /** @param {Entrant} person */
  function together({ id, name, partner }) {
    const both = inAList([name, nameIn(view.hall, partner)]);
    return html`
      <li key=${id} class="spread">
        <span>${both}</span>
        <${Act} session=${session} action=${{ type: "partner", entrant: id, partner: null }}
          aria-label="Part ${both}">Part<//>
      </li>`;
  }
  return html`
    <p>${ADVICE[view.phase]}</p>
    ${single.length > 0 && html`<ul class="desk-names">${single.map(alone)}</ul>`}
    ${paired.length > 0 && html`<h3>Pairs (${paired.length})</h3><ul class="desk-lines">${paired.map(together)}</ul>`}`;
}
