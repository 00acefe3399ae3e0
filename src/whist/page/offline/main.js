/** The static edition: the usual page, once `edition.js` has said what is different here. */
import "./edition.js";
import "../main.js";

// For the tests and the benchmark, which can reach no other module of the bundle.
export { request } from "./request.js";
