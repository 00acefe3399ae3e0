/** The static edition: the usual page, once `edition.js` has said what is different here. */
import "./edition.js";
import "../main.js";
