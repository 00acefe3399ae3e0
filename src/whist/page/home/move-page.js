/** The far end of a private link. It asks first, since the link works only once. */
import { count } from "../cards/names.js";
import { arriveAsAnother } from "../settings/person.js";
import { settingsKnown } from "../settings/store.js";
import { request } from "../shell/api.js";
import { Failure } from "../shell/fields.js";
import { Frame, Problem, Waiting } from "../shell/frame.js";
import { useListener, useLoaded, useTask } from "../shell/hooks.js";
import { html, useState } from "../shell/ui.js";

export const styles = ["home/move.css"];

/**
 * @import { api } from "../shell/types.js"
 * @typedef {api.Holder} Holder
 * @typedef {api.Prospect} Prospect
 * @typedef {{prospect: Prospect, move: (merge: boolean) => void}} Offer
 */

/** @param {Holder} holder @param {string} otherwise Many who play alone never give a name. */
const called = ({ name }, otherwise) => (name ? html`<bdi>${name}</bdi>` : otherwise);

/** An organiser who does not play has neither a name nor hands to be known by. @param {{holder: Holder, drive?: string | null}} props */
const Who = ({ holder, drive }) => html`
  <b>${called(holder, drive ? "the organiser" : "a player with no name")}</b>
  ${drive && html`${holder.name ? ", the organiser" : ""} of <b><bdi>${drive}</bdi></b>`}
  ${holder.hands > 0 && `, with ${count(holder.hands, "hand")} played`}`;

const NotNow = () => html`<a class="button" href="/">Not now</a>`;

/** @param {Offer} props */
const FreeDevice = ({ prospect: { link, organises }, move }) => html`
  <p>This link brings the games of <${Who} holder=${link} drive=${organises} />. Go on only if that is you.</p>
  <div class="whose">
    <button class="button primary" onClick=${() => move(true)}>Bring my games here</button>
    <p>If this device is your own.</p>
    <button class="button primary" onClick=${() => move(false)}>Just borrow it</button>
    <p>If it is someone else’s. You hand it back from the home page.</p>
    <${NotNow} />
  </div>`;

/** @param {Offer} props */
const Switch = ({ prospect: { link, device }, move }) => html`
  <h2>Borrowing it?</h2>
  <p>
    Each of you keeps your own games. The home page will have a button that hands the device back
    to ${called(/** @type {Holder} */ (device), "its owner")}.
  </p>
  <div class="buttons">
    <button class="button primary" onClick=${() => move(false)}>
      <span>Switch to ${called(link, "my games")}</span>
    </button>
    <${NotNow} />
  </div>`;

/** @param {Offer} props */
const Merge = ({ prospect, move }) =>
  prospect.may_merge
    ? html`
      <h2>Are both of them you?</h2>
      <p>
        Then both devices can share all the games and results. <strong>This cannot be undone.</strong>
      </p>
      <button class="button" onClick=${() => move(true)}>Both are me: join them</button>`
    : html`<p class="aside">
        These two have sat at one table, so they stay two players and cannot be joined.
      </p>`;

/** @param {Offer} props */
function Choices(props) {
  const { link, device, may_switch, organises } = props.prospect;
  if (!device && may_switch) return html`<${FreeDevice} ...${props} />`;
  return html`
    <p>
      ${device && html`This device is in use by <${Who} holder=${device} />.${" "}`}
      The link is from <${Who} holder=${link} drive=${organises} />.
    </p>
    ${
      may_switch
        ? html`<${Switch} ...${props} /><${Merge} ...${props} />`
        : html`
          <p role="alert">
            This device would then show two players’ cards of a deal that is being played. Try again
            when the hand is over.
          </p>
          <a class="button" href="/">Home</a>`
    }`;
}

export function Page() {
  const [key, setKey] = useState(location.hash.slice(1));
  // A second link, opened in the same tab, changes only the address's fragment.
  useListener(window, "hashchange", () => setKey(location.hash.slice(1)));
  const preview = useLoaded(() => request("POST", "/api/move/preview", { key }), [key]);
  const { run, error } = useTask();

  /** @param {boolean} merge */
  async function move(merge) {
    await settingsKnown();
    await request("POST", "/api/move", { key, merge });
    const table = new URLSearchParams(location.search).get("table");
    arriveAsAnother(table ? `/table/${encodeURIComponent(table)}` : "/");
  }
  if (!key) {
    return html`<${Problem} title="This link is not whole"
      message="Its last part is missing. Copy the whole link from your other device." />`;
  }
  if (preview.error) {
    return html`<${Problem} title="This link did not open" message=${preview.error} />`;
  }
  if (!preview.data) return html`<${Waiting} message="Reading the link…" />`;
  return html`
    <${Frame} title="Play on this device" paper narrow>
      <h1>Play on this device</h1>
      <${Failure} message=${error} />
      <div class="moving">
        <${Choices} prospect=${preview.data}
          move=${(/** @type {boolean} */ merge) => run(() => move(merge))} />
      </div>
    <//>`;
}
