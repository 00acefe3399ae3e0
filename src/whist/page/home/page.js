import { Fan } from "../cards/card.js";
import { CLASSIC, FAMILY, orClassic } from "../games/family.js";
import { EasierSwitch } from "../settings/easier.js";
import { Company, remembered } from "../settings/engines.js";
import { useSettings } from "../settings/store.js";
import { get } from "../shell/api.js";
import { edition } from "../shell/edition.js";
import { Failure } from "../shell/fields.js";
import { Fetched, Frame } from "../shell/frame.js";
import { useLoaded, useTask } from "../shell/hooks.js";
import { loadPart } from "../shell/parts.js";
import { classes, html, useId, useState } from "../shell/ui.js";
import { NextThing } from "./next-thing.js";
import { Picture } from "./picture.js";
import { startSolo } from "./start.js";

export const styles = ["home/home.css"];

const FAN = ["DT", "CJ", "HQ", "SK", "HA"];
const MOST_DRIVES = 3;

/** @typedef {{load: () => Promise<unknown>, part: string}} Opened A dialog, fetched when it is asked for. */

const SETTINGS = { load: () => import("../settings/dialog.js"), part: "SettingsDialog" };
const MORE = { load: () => import("./more.js"), part: "MoreDialog" };
const FRIENDS = { load: () => import("./questions.js"), part: "FriendsDialog" };
const SHARING = { load: () => import("./sharing.js"), part: "SharingDialog" };

/** The game that Play now starts, with what the person calls it and its terms in a few words. */
function useOwnGame() {
  const { game, rules, houseRules } = useSettings();
  const name = orClassic(game);
  const { data: told } = useLoaded(async () => {
    if (name === CLASSIC) return null;
    return (await loadPart(() => import("../settings/house-rules.js"))).ownTerms(name);
  }, [name, JSON.stringify(houseRules)]);
  const terms = name === CLASSIC ? (rules.rubber ? "a rubber" : `game to ${rules.target}`) : "";
  return { name, title: FAMILY[name].title, terms, ...(told?.name === name && told) };
}

/**
 * On a phone the list of tables is out of sight, so the way `back` is offered here too.
 * @param {{back?: {href: string, label: string}, open: (dialog: Opened & {game: object}) => void}} props
 */
function WaysToPlay({ back, open }) {
  const settings = useSettings();
  const game = useOwnGame();
  const { run, error } = useTask();
  const { served, parts } = edition;
  const terms = useId();
  return html`
    <h1>A hand of ${game.name === CLASSIC ? "Whist" : game.title}?</h1>
    <div class="ways-to-play">
      ${back && html`<a class="button primary large way-back" href=${back.href}>${back.label}</a>`}
      <div>
        <button class=${classes("button large", !back && "primary")} aria-describedby=${terms}
          onClick=${() => run(startSolo)}>Play now</button>
        <p class="aside" id=${terms}>
          ${game.title}${game.terms && `, ${game.terms}`}<br />
          <${Company} game=${game.name} level=${settings.level} engines=${remembered(settings)} />
        </p>
      </div>
      <div>
        <button class="button large" onClick=${() => open({ ...(served ? FRIENDS : SHARING), game })}>
          ${served ? "Play with friends" : "Share this device"}
        </button>
        <p class="aside">
          ${served ? html`Have a code? <a href="/join">Join a table</a>` : html`<${parts.ToTheServer} />`}
        </p>
      </div>
    </div>
    <${Failure} message=${error} />`;
}

const Games = () => html`
  <nav class="family" aria-label="Games">
    ${Object.entries(FAMILY).map(
      ([name, { title, players, pairs, known }]) => html`
        <a href="/games/${name}">
          <${Picture} game=${name} />
          <span><b>${title.split(" ").map((word) => html`<span>${word}</span>${" "}`)}</b> <em>${players}${pairs ? ", in pairs" : " players"}</em> <small>${known}</small></span>
        </a>`,
    )}
  </nav>`;

/** The newest of the person's drives that are not over. */
async function openDrives() {
  /** @type {{drives: import("./unfinished.js").Drive[]}} */
  const { drives } = await get("/api/me/drives");
  return drives.filter(({ phase }) => phase !== "over").slice(0, MOST_DRIVES);
}

/** Who is here, and what they can go back to. Someone with nothing is spared the `lists`' code. */
async function whoIsHere() {
  const me = await get("/api/me");
  // The tables still show if the drives cannot be had.
  const drives = edition.served ? await openDrives().catch(() => []) : [];
  const hasAny = me.tables.length + drives.length > 0;
  return { me, drives, lists: hasAny ? await loadPart(() => import("./unfinished.js")) : null };
}

export function Page() {
  const { data, error } = useLoaded(whoIsHere);
  const { me, drives = [], lists } = data ?? {};
  const [fresh, setFresh] = useState(
    /** @type {import("./unfinished.js").Listed[] | null} */ (null),
  );
  const tables = fresh ?? me?.tables;
  const [dialog, open] = useState(/** @type {Opened | null} */ (null));
  const { served, parts } = edition;

  return html`
    <${Frame} title="" class="home" inBar=${html`<${EasierSwitch} />`}>
      ${
        me?.lent_by &&
        html`<${Fetched} load=${() => import("./devices.js")} part="Borrowed" name=${me.name}
          lender=${me.lent_by.name} />`
      }
      ${!served && html`<${parts.News} />`}
      <div class=${classes("card-room", lists && "with-tables", !me && !error && "filling")}>
        <${Fan} class="welcome-fan" cards=${FAN} />
        <section class="welcome">
          <${WaysToPlay} back=${lists?.justLeft(tables, drives)} open=${open} />
          <p class="next-thing">${me && html`<${NextThing} newcomer=${me.newcomer} />`}</p>
        </section>
        <div class="own-tables">
          ${lists && drives.length > 0 && html`<${lists.OpenDrives} drives=${drives} />`}
          ${lists && html`<${lists.Unfinished} tables=${tables} onFresh=${setFresh} />`}
        </div>
      </div>
      <${Games} />
      <div class="home-foot">
        ${!served && html`<${parts.Standing} />`}
        <div class="buttons">
          <button class="button" onClick=${() => open(SETTINGS)}>Settings</button>
          <button class="button" aria-label="More" onClick=${() => open(MORE)}>
            More <small>${served ? "Drives, score pad, deal of the day…" : "Score pad, saved games…"}</small>
          </button>
        </div>
      </div>
      ${dialog && html`<${Fetched} key=${dialog.part} ...${dialog} onClose=${() => open(null)} />`}
    <//>`;
}
