/** What a table shows once a hand is over. It is fetched during the first trick. */
export { NextSteps } from "./next-steps.js";
export { Result } from "./result.js";

export const styles = ["table/css/result.css"];
