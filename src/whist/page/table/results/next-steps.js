import { focusIsLoose, focusOn } from "../../cloth/keyboard.js";
import { partnerOf } from "../../cloth/who.js";
import { dailyPath, ExportLink, handIds, ownHandIds, ReviewLink } from "../../coach/links.js";
import { startPractice, startSolo } from "../../home/start.js";
import { Dialog } from "../../shell/dialog.js";
import { Failure } from "../../shell/fields.js";
import { useTask } from "../../shell/hooks.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../shell/ui.js";
import { isLeftToComputer, isOut, myself, promisedSeat } from "../company.js";
import { SkipToResult } from "../play/actions.js";
import { isFinished, offers } from "../scene.js";

/**
 * @import { SheetRow, View } from "../../shell/types.js"
 * @import { TableProps } from "../table.js"
 * @typedef {TableProps & {row: SheetRow}} Props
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

/**
 * The way on from a finished hand. Someone who only watches has none.
 * @param {TableProps} props @param {boolean} first Whether it is what they most likely want.
 */
function wayOnward({ session, scene: { view }, latest }, first) {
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
  if (!playing) return null;
  const ready = myself({ ...latest, ...playing })?.ready;
  const onClick = () => session.proceed({ type: "next_hand", hand_number: view.hand_number });
  return html`
    <button class=${classes("button", first && "primary")} aria-disabled=${ready} onClick=${ready ? null : onClick}>
      ${ready ? "You are ready" : nextLabel(view)}
    </button>`;
}

/** A challenge takes only hands that the person played from the first card, with no bot. @param {import("../scene.js").Scene} scene */
export function mayChallenge(scene) {
  const { view } = scene;
  const played = Boolean(view.seat) && !view.practice?.cards_played;
  return offers(scene, "challenge") && played && !view.engines && ownHandIds(scene).length > 0;
}

/** @param {string} label @param {() => void} onClick */
const button = (label, onClick) =>
  html`<button class="button" onClick=${onClick}>${label}</button>`;

/**
 * Nothing, while the cards are secret or for someone who was dealt none.
 * @param {TableProps} props @param {ReturnType<typeof useTask>["run"]} run
 */
export function replayButton({ scene, latest }, run) {
  const { view, result } = scene;
  const dealtIn = !view.seat || scene.dealt.length > 0 || !isOut(view);
  const hand =
    (view.practice?.cards_played === 0 && view.practice.hand) || (dealtIn && result?.hand_id);
  return (
    hand &&
    button("Replay This Deal", () => run(() => startPractice(hand, view.seat ?? latest.seat)))
  );
}

/**
 * All else that a finished hand offers, with the most wanted first.
 * @param {Props} props @param {ReturnType<typeof useTask>["run"]} run
 */
function otherWays({ session, scene, latest, open, row: { hand_id } }, run) {
  const { view, sheet } = scene;
  const finished = isFinished(view);
  const hosting = view.mode === "friends" && myself(latest)?.host;
  const reseat = partnerOf(view, view.seats[0]) ? "New partners" : "Change game or seats";
  const alone = view.mode === "solo" && view.kind === "game";
  const watching = alone && isOut(view) && !finished;
  const mayChange = alone && (finished || watching);
  const passOn = hand_id && !view.series;
  return [
    view.series &&
      !finished &&
      html`<a class="button" href=${resultsPage(view)}>Results so far</a>`,
    hosting && finished && button(reseat, () => session.proceed({ type: "new_partners" })),
    watching && button("New game", () => run(() => startSolo(view.game))),
    view.kind === "game" && button("Score sheet", () => open("sheet")),
    mayChange && html`<a class="button" href="/games/${view.game}">Change level or rules</a>`,
    mayChange && html`<a class="button" href="/">Choose a different game</a>`,
    passOn && mayChallenge(scene) && button("Challenge a friend", () => open("challenge")),
    passOn &&
      view.phase === "game_over" &&
      offers(scene, "pbn") &&
      html`<${ExportLink} hands=${handIds(sheet)} />`,
  ];
}

/** The buttons that take the hand's place when it is over. @param {Props & {seats?: unknown}} props */
export function NextSteps(props) {
  const { session, scene, latest, row, seats } = props;
  const { view } = scene;
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [showsMore, showMore] = useState(false);
  const { run, error } = useTask();

  useLayoutEffect(() => {
    if (focusIsLoose()) focusOn(ref.current?.querySelector(".primary"));
  }, []);

  /** @type {Props["open"]} */
  function open(dialog) {
    showMore(false);
    props.open(dialog);
  }
  const replay = replayButton(props, run);
  const more = [replay, ...otherWays({ ...props, open }, run)].filter(Boolean);
  const skips = isLeftToComputer(latest) && !isFinished(view);
  const onward = seats || wayOnward(props, !skips);

  return html`
    <div ref=${ref} class="next-steps" role="group" aria-label="What next">
      ${skips && html`<${SkipToResult} class="primary" session=${session} />`}
      ${onward}
      <${ReviewLink} class="button" hand=${row.hand_id} label=${view.practice ? "Review this try" : "Review"} />
      ${view.all_hands && html`<button class=${classes("button", !onward && "primary")} onClick=${() => open("allHands")}>Show All Hands</button>`}
      ${
        more.length > 1
          ? html`
            <button class="button and-more" aria-label="More" onClick=${() => showMore(true)}>
              More ${replay && html`<small>Replay this deal…</small>`}
            </button>`
          : more
      }
      <${Failure} message=${!showsMore && error} />
    </div>
    ${
      showsMore &&
      html`
        <${Dialog} title="More" onClose=${() => showMore(false)}>
          <div class="more-steps">${more}</div>
          <${Failure} message=${error} />
        <//>`
    }`;
}
