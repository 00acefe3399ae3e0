/** What a review lacks where Whist has no solver. The cure is for whoever runs it, so it is folded away. */
import { html } from "../../shell/ui.js";

/** @import { Review } from "../types.js" */

/** The server puts commands between backticks. @param {string} text */
const withCommands = (text) =>
  text.split("`").map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));

/** @param {{review?: Review}} props */
export function NoSolver({ review }) {
  if (review?.failure?.code !== "no_solver") return null;
  // A chart that was made while there was a solver is kept.
  const lack = review.double_dummy ? "is not complete" : "has no “With all cards seen”";
  return html`
    <details class="unfold panel no-solver">
      <summary>This review ${lack}. Why?</summary>
      <p>${withCommands(review.failure.message)}</p>
    </details>`;
}
