import { Fan } from "../cards/card.js";
import { SettingsDialog } from "../settings/dialog.js";
import { Company, remembered } from "../settings/engines.js";
import { useSettings } from "../settings/store.js";
import { get } from "../shell/api.js";
import { Dialog } from "../shell/dialog.js";
import { edition } from "../shell/edition.js";
import { Failure } from "../shell/fields.js";
import { Fetched, Frame } from "../shell/frame.js";
import { useLoaded, useTask } from "../shell/hooks.js";
import { recall } from "../shell/memory.js";
import { classes, html, useState } from "../shell/ui.js";
import { MoveDialog } from "./move-dialog.js";
import { AskDeal, FriendsDialog, SharingDialog } from "./questions.js";
import { startSolo } from "./start.js";
import { Suggestion } from "./suggestion.js";
import { justLeft, OpenDrives, openDrives, ToThePad, Unfinished } from "./unfinished.js";

export const styles = ["home/home.css", "room/invitation.css"];

const FAN = ["DT", "CJ", "HQ", "SK", "HA"];

/** @param {{onClose: () => void}} props */
const DealDialog = ({ onClose }) => html`
  <${Dialog} title="Play a deal" onClose=${onClose}>
    <p>Every deal of classic Whist has a number, and the same number always gives the same cards.</p>
    <${AskDeal} autofocus />
  <//>`;

/** @param {object} props */
const DevicesDialog = (props) =>
  html`<${Fetched} load=${() => import("./devices.js")} part="DevicesDialog" ...${props} />`;

/**
 * A link if it has an `href`, else a button.
 * @param {{title: string, about: string, href?: string, onClick?: () => void}} props
 */
const Tile = ({ title, about, ...action }) =>
  (!action.href || edition.has(action.href)) &&
  html`
  <li>
    <${action.href ? "a" : "button"} class="tile" ...${action}>
      <b>${title}</b> <span>${about}</span>
    <//>
  </li>`;

/**
 * On a phone the list of unfinished tables is out of sight, so the way back is offered here too.
 * @param {{back?: {href: string, to: string}}} props
 */
const Greeting = ({ back }) =>
  back
    ? html`
      <div class="buttons">
        <a class="button primary large way-back" href=${back.href}>Back to your ${back.to}</a>
      </div>`
    : html`<p>Four players, two partnerships, thirteen tricks. Your chair is waiting.</p>`;

/** The guided hand, for someone who has never finished one. */
function FirstHand() {
  const begun = "step" in recall("firstHand", {});
  if (!begun && recall("firstHandDone", false)) return null;
  return html`
    <p class="next-thing">
      ${!begun && "New to Whist? "}
      <a href="/learn/first-hand">${begun ? "Go on with your first hand" : "Learn by playing a hand"}</a>
    </p>`;
}

export function Page() {
  const settings = useSettings();
  const { level, rules } = settings;
  const { data: me } = useLoaded(() => get("/api/me"));
  const { run, error } = useTask();
  const [dialog, setDialog] = useState(/** @type {{Open?: Function}} */ ({}));
  const { served, parts } = edition;
  const tables = me?.tables ?? [];
  const drives = useLoaded(async () => (me && served ? openDrives() : []), [me]).data ?? [];
  const left = justLeft(tables, drives);

  /** @param {Function} Open */
  const opener = (Open) => () => setDialog({ Open });

  return html`
    <${Frame} title="">
      ${
        me?.lent_by &&
        html`<${Fetched} load=${() => import("./devices.js")} part="Borrowed" name=${me.name}
          lender=${me.lent_by.name} />`
      }
      ${!served && html`<${parts.News} />`}
      <section class="welcome">
        <${Fan} class="welcome-fan" cards=${FAN} />
        <div>
          <h1>A hand of Whist?</h1>
          <${Greeting} back=${left} />
          <div class="buttons">
            <button class=${classes("button large", !left && "primary")}
              onClick=${() => run(startSolo)}>Play now</button>
            <button class="button large" onClick=${opener(served ? FriendsDialog : SharingDialog)}>
              ${served ? "Play with friends" : "Share this device"}
            </button>
          </div>
          <${Failure} message=${error} />
          <p class="aside">
            <${Company} level=${level} engines=${remembered(settings)} /> · ${rules.rubber ? "a rubber" : `game to ${rules.target}`}
          </p>
          ${me?.newcomer && html`<${FirstHand} />`}
          ${me && !me.newcomer && html`<${Suggestion} />`}
        </div>
      </section>
      ${drives.length > 0 && html`<${OpenDrives} drives=${drives} />`}
      <${Unfinished} tables=${tables} />
      <${ToThePad} />
      <ul class="tiles">
        <${Tile} title="More games"
          about="German, Knock-out, Contract and Bid Whist, for two to seven players" href="/games" />
        <${Tile} title="Whist drives"
          about="Run a club's evening, with real cards or on screens" href="/drives" />
        <${Tile} title="Deal of the day" about="The same four deals for everyone" href="/daily" />
        <${Tile} title="Puzzles" about="Find the best card" href="/puzzles" />
        <${Tile} title="Your progress" about=${served ? "Reviews, luck and skill" : "Reviews, results and tips"} href="/progress" />
        <${Tile} title="Learn to play" about="A guided hand, the rules and tips" href="/learn" />
        <${Tile} title="Join a table" about="Or a drive, with its code" href="/join" />
        <${Tile} title="Play a deal" about="By its number" onClick=${opener(DealDialog)} />
        <${Tile} title="What if?" about="Set up any position" href="/analysis/setup" />
        <${Tile} title="Import hands" about="From a PBN file" href="/import" />
        <${Tile} title="Settings" about="Level, rules, speed and cards"
          onClick=${opener(SettingsDialog)} />
        ${
          served
            ? html`
                <${Tile} title="Move to another device" about="Take your games with you"
                  onClick=${opener(MoveDialog)} />
                <${Tile} title="Your devices" about="Leave this one, or cut off a lost one"
                  onClick=${opener(DevicesDialog)} />`
            : html`<${parts.ServerTile} Tile=${Tile} />`
        }
      </ul>
      ${!served && html`<${parts.Standing} />`}
      ${dialog.Open && html`<${dialog.Open} onClose=${() => setDialog({})} />`}
    <//>`;
}
