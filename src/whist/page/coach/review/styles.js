/** The sheets of a review, which the analysis board shares. */
import { styles as clothStyles } from "../../cloth/cloth.js";

export const styles = [
  "room/invitation.css",
  "coach/coach.css",
  "learn/terms.css",
  ...clothStyles,
  "cloth/css/open.css",
  "cloth/css/tricks.css",
  ...["review", "moments", "grades", "verdicts", "board", "chart", "tricks"].map(
    (name) => `coach/review/${name}.css`,
  ),
  "analysis/values.css",
];
