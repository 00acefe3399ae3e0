/** What the browser must let go of when it becomes someone else. */
import { newId } from "../shell/api.js";
import { remember } from "../shell/memory.js";
import { forgetPlayersSettings } from "./store.js";

/** The device's own settings stay. Other tabs load again, as whoever the device now is. */
export function forgetPerson() {
  remember("name", null);
  remember("companions", null);
  forgetPlayersSettings();
  remember("person", newId());
}

/** Opens a page afresh, so that nothing of the last person's is left in memory. @param {string} path */
export function arriveAsAnother(path) {
  forgetPerson();
  location.replace(path);
}

/** The server has hung up, since the device was cut off, or its player joined another. */
export function reopenAsAnother() {
  forgetPerson();
  location.reload();
}
