/** Setting a drive up, and coming back to one. */
import { get, post } from "../../shell/api.js";
import { Failure } from "../../shell/fields.js";
import { Frame, Problem, Waiting } from "../../shell/frame.js";
import { useLoaded, useTask } from "../../shell/hooks.js";
import { navigate } from "../../shell/navigation.js";
import { html, useState } from "../../shell/ui.js";
import { OwnDrives } from "./own-drives.js";
import {
  CardsField,
  HandsField,
  HeldSwitch,
  KindField,
  LevelField,
  NameField,
  TrumpsField,
  termsIn,
  USUAL_TRUMPS,
} from "./terms.js";

/** @import { Terms } from "./terms.js" */

export const styles = ["drives/setup/terms.css", "drives/setup/setup.css"];

/** @type {Terms} */
const USUAL = {
  name: "",
  kind: "progressive",
  cards: "real",
  hands: 24,
  level: "normal",
  standings_held: false,
  movers: "losers",
  trumps: USUAL_TRUMPS,
};

/** @param {{initial: Terms, follows?: string}} props */
function SetUp({ initial, follows }) {
  const [terms, setTerms] = useState(initial);
  const { run, error } = useTask();
  const change = (/** @type {Partial<Terms>} */ change) => setTerms({ ...terms, ...change });
  const fields = { terms, change };

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    run(async () => navigate(`/drive/${(await post("/api/drives", { ...terms, follows })).id}`));
  }
  return html`
    <form onSubmit=${onSubmit}>
      <${NameField} ...${fields} />
      <${CardsField} ...${fields} />
      <${KindField} ...${fields} />
      <${HandsField} ...${fields} />
      <details class="more-settings">
        <summary>More choices</summary>
        <${TrumpsField} ...${fields} />
        <${HeldSwitch} value=${terms.standings_held}
          onChange=${(/** @type {boolean} */ held) => change({ standings_held: held })} />
        <${LevelField} ...${fields} />
      </details>
      <${Failure} message=${error} />
      <button class="button primary large drive-set-up">Set up the drive</button>
    </form>`;
}

/** @param {{follows: string}} props */
function NextWeek({ follows }) {
  const { data: last, error } = useLoaded(() => get(`/api/drives/${follows}`));
  if (!last && !error) return html`<${Waiting} message="Opening the drive…" />`;
  if (!last?.desk) {
    const why = error ?? "Only its organiser or a steward can start from a drive's names.";
    return html`<${Problem} title="Next week's drive did not open" message=${why} />`;
  }
  return html`
    <${Frame} title="Next week's drive" paper>
      <h1>Next week's drive</h1>
      <p>It starts from the names of <b><bdi>${last.name}</bdi></b>, and counts in the same season.</p>
      <${SetUp} initial=${termsIn(last)} follows=${follows} />
    <//>`;
}

/** @param {{follows?: string}} props The drive that the new one is to follow. */
export function Page({ follows }) {
  const own = useLoaded(() => get("/api/me/drives"));
  if (follows) return html`<${NextWeek} follows=${follows} />`;
  // The list comes first, so that it never pushes the form down from under a finger.
  if (!own.data && !own.error) return html`<${Waiting} message="Opening your drives…" />`;
  return html`
    <${Frame} title="Whist drives">
      <h1>Whist drives</h1>
      <div class="drives-page">
        <${Failure} message=${own.error} />
        ${own.data?.drives.length > 0 && html`<${OwnDrives} drives=${own.data.drives} />`}
        <section class="panel paper">
          <h2>Set up a drive</h2>
          <p>Only come to play? <a href="/join">Join with the drive's code</a>.</p>
          <${SetUp} initial=${USUAL} />
        </section>
      </div>
    <//>`;
}
