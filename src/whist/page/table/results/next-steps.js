import { focusIsLoose, focusOn } from "../../cloth/keyboard.js";
import { partnerOf } from "../../cloth/who.js";
import { dailyPath, ExportLink, handIds, ownHandIds, ReviewLink } from "../../coach/links.js";
import { startPractice, startSolo } from "../../home/start.js";
import { Failure } from "../../shell/fields.js";
import { useTask } from "../../shell/hooks.js";
import { classes, html, useLayoutEffect, useRef } from "../../shell/ui.js";
import { isLeftToComputer, isOut, myself, promisedSeat } from "../company.js";
import { SkipToResult } from "../play/actions.js";
import { isFinished, offers } from "../scene.js";

/**
 * @import { SheetRow, View } from "../../shell/types.js"
 * @import { TableProps } from "../table.js"
 */

/** @param {View} view */
export function nextLabel(view) {
  const { phase, mode, rubber, series } = view;
  if (series) return "Next deal";
  if (phase !== "game_over") return isOut(view) ? "Watch on" : "Next hand";
  if (rubber && !rubber.winner) return "Next game";
  if (mode === "friends") return "Rematch";
  return rubber ? "Another rubber" : "Another game";
}

/** Where a series of deals is compared with other people's. @param {View} view */
const resultsPage = ({ kind, series, game }) =>
  kind === "daily" ? dailyPath(game, series?.id) : `/challenge/${series?.id}`;

/** The main way on from a finished hand. @param {TableProps} props */
function Onward({ session, scene: { view }, latest, open }) {
  if (view.practice?.position) {
    return html`<a class="button primary" href="/analysis?${view.practice.position}">Back to the board</a>`;
  }
  if (view.practice?.cards_played) {
    const { hand, cards_played } = view.practice;
    const place = `card=${cards_played + 1}&seat=${view.seat}`;
    return html`<a class="button primary" href="/review/${hand}?${place}">Back to the review</a>`;
  }
  if (view.practice) {
    const { table } = view.practice;
    return html`<a class="button primary" href=${table ? `/table/${table}` : "/"}>
      ${table ? "Back to your game" : "Home"}
    </a>`;
  }
  if (view.series && isFinished(view)) {
    return html`<a class="button primary" href=${resultsPage(view)}>See the results</a>`;
  }
  const playing = [latest, ...latest.companions].find(
    (it) => it.seat || promisedSeat(latest, it.me),
  );
  if (!playing) {
    return html`<button class="button primary" onClick=${() => open("people")}>People</button>`;
  }
  const ready = myself({ ...latest, ...playing })?.ready;
  const onClick = () => session.proceed({ type: "next_hand", hand_number: view.hand_number });
  return html`
    <button class="button primary" aria-disabled=${ready} onClick=${ready ? null : onClick}>
      ${ready ? "You are ready" : nextLabel(view)}
    </button>`;
}

/** A challenge takes only hands that the person played from the first card, with no bot. @param {import("../scene.js").Scene} scene */
export function mayChallenge(scene) {
  const { view } = scene;
  const played = Boolean(view.seat) && !view.practice?.cards_played;
  return offers(scene, "challenge") && played && !view.engines && ownHandIds(scene).length > 0;
}

/** A phone has little room for these, and finds them on the score sheet too. @param {TableProps} props */
function PassOn({ scene, open }) {
  const over = scene.view.phase === "game_over";
  const kind = classes("button", !(over && scene.view.mode === "solo") && "if-roomy");
  return html`
    ${mayChallenge(scene) && html`<button class=${kind} onClick=${() => open("challenge")}>Challenge a friend</button>`}
    ${over && offers(scene, "pbn") && html`<${ExportLink} class="if-roomy" hands=${handIds(scene.sheet)} />`}`;
}

/** The buttons that take the hand's place when it is over. @param {TableProps & {row: SheetRow, seats?: unknown}} props */
export function NextSteps(props) {
  const { session, scene, latest, open, row, seats } = props;
  const { view } = scene;
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const { run, error } = useTask();

  useLayoutEffect(() => {
    if (focusIsLoose()) focusOn(ref.current?.querySelector(".primary"));
  }, []);

  /** @param {string} label @param {() => void} onClick */
  const button = (label, onClick) =>
    html`<button class="button" onClick=${onClick}>${label}</button>`;
  const { hand_id } = row;
  const dealtIn = !view.seat || scene.dealt.length > 0 || !isOut(view);
  const replayed =
    (view.practice?.cards_played === 0 && view.practice.hand) || (dealtIn && hand_id);
  const hosting = view.mode === "friends" && myself(latest)?.host;
  const reseat = partnerOf(view, view.seats[0]) ? "New partners" : "Change game or seats";
  const watching = view.mode === "solo" && view.kind === "game" && isOut(view) && !isFinished(view);

  return html`
    <div ref=${ref} class="next-steps" role="group" aria-label="What next">
      ${seats || html`<${Onward} ...${props} />`}
      ${hosting && isFinished(view) && button(reseat, () => session.proceed({ type: "new_partners" }))}
      ${view.series && !isFinished(view) && html`<a class="button" href=${resultsPage(view)}>Results so far</a>`}
      ${isLeftToComputer(latest) && !isFinished(view) && html`<${SkipToResult} session=${session} />`}
      ${watching && button("New game", () => run(() => startSolo(view.game)))}
      <${ReviewLink} class="button" hand=${hand_id} label=${view.practice ? "Review this try" : "Review"} />
      ${view.all_hands && button("Show All Hands", () => open("allHands"))}
      ${replayed && button("Replay This Deal", () => run(() => startPractice(replayed, view.seat ?? latest.seat)))}
      ${view.kind === "game" && button("Score sheet", () => open("sheet"))}
      ${hand_id && !view.series && html`<${PassOn} ...${props} />`}
      <${Failure} message=${error} />
    </div>`;
}
