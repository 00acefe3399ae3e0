/** The dialogs that a drive's table has in place of a friends' table's. */

import { seatName } from "../../cloth/who.js";
import { rulesPage } from "../../learn/links.js";
import { Confirm, Dialog } from "../../shell/dialog.js";
import { html } from "../../shell/ui.js";
import { personAt } from "../../table/company.js";
import { ScoreCard } from "../player/card.js";
import { costOfLeaving } from "../player/parts.js";
import { termsOf } from "../words.js";

/** @typedef {import("./room.js").AtDriveProps & {onClose: () => void}} Props */

/** The card waits for the cloth, so as not to give the last tricks away. @param {Props} props */
function cardSoFar({ drive: { view }, at, scene }) {
  const card = view.me?.card.filter(({ hand }) => hand !== at.hand || scene.result) ?? [];
  return html`<${ScoreCard} view=${{ ...view, me: view.me && { ...view.me, card } }} />`;
}

/** @param {Props} props */
function Menu(props) {
  const { latest, drive, open, onClose } = props;
  const { id, name, desk, me, phase } = drive.view;
  /** @param {string} label @param {Parameters<typeof open>[0]} dialog */
  const item = (label, dialog) =>
    html`<button class="button" onClick=${() => open(dialog)}>${label}</button>`;
  const mayLeave = latest.seat && me?.status === "playing" && phase === "playing";
  return html`
    <${Dialog} title="Menu" onClose=${onClose}>
      <div class="player">
        <p><b><bdi>${name}</bdi></b>. ${termsOf(drive.view)}.</p>
        <div class="menu">
          ${desk && html`<a class="button" href="/drive/${id}">The desk</a>`}
          ${item("Settings", "settings")}
          <a class="button" href=${rulesPage(latest.game)}>How to play</a>
          ${latest.seat && item("Move to another device", "move")}
          <a class="button" href="/">Home</a>
          ${mayLeave && item("Leave the drive", "leave")}
        </div>
        ${cardSoFar(props)}
      </div>
    <//>`;
}

/** @param {Props} props */
function Leave({ drive: { session, view }, onClose }) {
  function leave() {
    session.send({ type: "leave" });
    onClose();
  }
  return html`
    <${Confirm} title="Leave the drive?" yes="Yes, leave" deed=${leave} onClose=${onClose}>
      <p>${costOfLeaving(view)}</p>
    <//>`;
}

/** @param {Props} props */
function People({ latest, at, onClose }) {
  /** @param {string} seat */
  function line(seat) {
    const person = personAt(latest, seat);
    const other = person?.stand_in ? "the computer stands in" : person?.away && "away";
    const about = [seatName(seat), seat === latest.seat ? "you" : other].filter(Boolean).join(", ");
    return html`
      <li><span><b dir="auto">${person?.name ?? "Computer"}</b> <span class="aside">${about}</span></span></li>`;
  }
  return html`
    <${Dialog} title="At table ${at.table}" onClose=${onClose}>
      <ul class="people">${latest.seats.map(line)}</ul>
    <//>`;
}

/** @param {Props} props */
const Sealed = ({ onClose }) => html`
  <${Dialog} title="This deal" onClose=${onClose}>
    <p>
      Every table plays these same cards. Their number, the four hands and the review are shown once
      every table has finished them.
    </p>
  <//>`;

export const DIALOGS = { menu: Menu, leave: Leave, people: People, sealed: Sealed };
