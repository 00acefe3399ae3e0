/** What a season's officials can do: share it, name it, and say who is who. */
import { dayText } from "../coach/words.js";
import { LettingIn, Square, useLink } from "../room/invitation.js";
import { asPlayer, post } from "../shell/api.js";
import { Dialog } from "../shell/dialog.js";
import { Copyable, Failure, Question } from "../shell/fields.js";
import { useTask } from "../shell/hooks.js";
import { isolated } from "../shell/text.js";
import { html, useState } from "../shell/ui.js";
import { AsksFirst, Opens } from "./desk/buttons.js";
import { signed, withHalves } from "./standings.js";
import { byName } from "./words.js";

/**
 * @import { api } from "../shell/types.js"
 * @typedef {{season: api.Season, onChange: () => void}} Props
 */

const [EVERY_DRIVE, SOMEONE_NEW] = ["every", "new"];

/** @param {Props & {close: () => void}} props */
function Link({ season, onChange, close }) {
  const path = `/api/seasons/${season.id}/link`;
  const { data, error } = useLink(() => post(path));
  const stopping = useTask();
  async function stop() {
    await asPlayer("DELETE", path);
    close();
    // The page may itself have been opened by the link.
    if (location.pathname.endsWith(season.id)) onChange();
    else location.replace(`/season/${season.id}`);
  }
  if (!data) return html`<${Failure} message=${error} />`;
  return html`
    <p>Whoever has this link sees everyone's names and scores, week by week. A drive's own link does not show the season.</p>
    <${LettingIn} link=${data} />
    <div class="season-square"><${Square} link=${data} of="the season's link" /></div>
    <${Copyable} label="The season's link" text=${data.link} />
    <${Failure} message=${stopping.error} />
    <${AsksFirst} label="Stop sharing" title="Stop sharing the season?" yes="Yes, stop" onYes=${() => stopping.run(stop)}>
      Every link that has been given out stops working. Sharing it again makes a new one.
    <//>`;
}

/** @param {Props} props */
export const Share = (props) => html`
  <${Opens} label="Share the season" title="Share the season" look="primary">
    ${(/** @type {() => void} */ close) => html`<${Link} ...${props} close=${close} />`}
  <//>`;

/** @param {Props} props */
export function Rename({ season, onChange }) {
  /** @param {() => void} close */
  function question(close) {
    /** @param {string} name */
    const rename = (name) =>
      post(`/api/seasons/${season.id}/name`, { name }).then(onChange).then(close);
    return html`
      <${Question} label="The season's name" button="Rename" initial=${season.name} maxlength="60"
        dir="auto" autofocus onAnswer=${rename} />`;
  }
  return html`<${Opens} label="Rename" title="Rename the season">${question}<//>`;
}

/** @param {{label: string, value: string, options: string[][], onChange: (value: string) => void}} props */
const Select = ({ label, value, options, onChange }) => html`
  <label class="season-choice">
    <b>${label}</b>
    <select class="field" value=${value} onChange=${(/** @type {any} */ event) => onChange(event.target.value)}>
      ${options.map(([option, name]) => html`<option key=${option} value=${option}>${name}</option>`)}
    </select>
  </label>`;

/** @param {Props & {person: api.SeasonStanding, onClose: () => void}} props */
export function WhoIsWho({ season, person, onChange, onClose }) {
  const weeks = season.drives.flatMap((drive, at) => {
    const score = person.scores[at];
    if (score === null) return [];
    const shown = season.scored_by === "margins" ? signed(score) : `${withHalves(score)} tricks`;
    return [{ at, id: drive.id, label: `Drive ${at + 1}, ${dayText(drive.created)}: ${shown}` }];
  });
  const [drive, setDrive] = useState(weeks.length > 1 ? EVERY_DRIVE : weeks[0].id);
  const [chosen, choose] = useState("");
  const { run, error } = useTask();

  const week = weeks.find(({ id }) => id === drive);
  /** @param {api.SeasonStanding} it */
  const met = (it) => (week ? [week] : weeks).some(({ at }) => it.scores[at] !== null);
  const others = season.standings.filter((it) => it !== person && (week || !met(it))).sort(byName);
  const other = others.find(({ member }) => member === chosen);
  const isNew = chosen === SOMEONE_NEW && week && weeks.length > 1;

  function outcome() {
    const [name, theirs] = [isolated(person.name), isolated(other?.name ?? "")];
    if (!other) return isNew ? "That score goes to a new line of the season." : "";
    if (met(other)) return `Both played in that drive, so ${name} and ${theirs} exchange scores.`;
    return week && weeks.length > 1
      ? `That score goes to ${theirs}.`
      : `${name} and ${theirs} become one line, under the name that was used last.`;
  }
  async function save() {
    const said = { member: person.member, really: other?.member ?? null, drive: week?.id };
    await post(`/api/seasons/${season.id}/members`, said);
    onClose();
    onChange();
  }
  const several = weeks.length > 1;
  const when = [...(several ? [[EVERY_DRIVE, `All ${weeks.length} of their drives`]] : [])];
  const who = [["", "Choose…"], ...(week && several ? [[SOMEONE_NEW, "Someone new"]] : [])];
  return html`
    <${Dialog} title="Who is ${isolated(person.name)}?" onClose=${onClose}>
      <${Select} label="In" value=${drive} onChange=${setDrive}
        options=${[...when, ...weeks.map(({ id, label }) => [id, label])]} />
      <${Select} label="this was really" value=${other || isNew ? chosen : ""} onChange=${choose}
        options=${[...who, ...others.map(({ member, name }) => [member, name])]} />
      <p role="status">${outcome()}</p>
      <${Failure} message=${error} />
      <button class="button primary" disabled=${!other && !isNew} onClick=${() => run(save)}>Put it right</button>
    <//>`;
}
