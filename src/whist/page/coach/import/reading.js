/** Having the server read a file, and read it again when a trump is chosen. */
import { messageOf, post } from "../../shell/api.js";
import { useEffect, useState } from "../../shell/ui.js";

/**
 * @typedef {object} Reading
 * @property {string} name
 * @property {Promise<Blob>} bytes
 * @property {import("../../shell/types.js").api.PbnFileShown} [file]
 * @property {string} [trump] The one chosen for the records that name none.
 * @property {number} [trumpless] How many those are.
 * @property {string} [error]
 */

/** As in docs/programmers/pbn.md. */
export const MAX_MEGABYTES = 2;

/** Outlives the page, so that coming back from a review finds the list again. @type {Reading | null} */
let lastReading = null;

/** A copy, which serves again even if the file is moved. @param {Blob} given */
async function copyOf(given) {
  if (given.size > MAX_MEGABYTES * 1e6) {
    const size = Math.ceil(given.size / 1e5) / 10;
    throw new Error(`That is too large: it is ${size} MB, and the limit is ${MAX_MEGABYTES} MB.`);
  }
  const contents = await given.arrayBuffer().catch(() => {
    throw new Error("That could not be read. Is it a folder, or a file that has been moved?");
  });
  return new Blob([contents]);
}

export function useReading() {
  const [reading, setReading] = useState(lastReading);

  /** The bytes go as they are: the server works out their encoding. @param {Reading} begun @param {string} [trump] */
  async function read(begun, trump) {
    lastReading = begun;
    setReading(begun);
    const outcome = await begun.bytes
      .then((bytes) => post(trump ? `/api/pbn?trump=${trump}` : "/api/pbn", bytes))
      .then(
        (file) => ({ file, trump, trumpless: begun.trumpless ?? file.need_trump.length }),
        (error) => ({ error: messageOf(error) }),
      );
    if (lastReading !== begun) return;
    lastReading = { ...begun, ...outcome };
    setReading(lastReading);
  }

  /** @param {Blob} given */
  const open = (given) =>
    read({ name: given instanceof File ? given.name : "the pasted text", bytes: copyOf(given) });

  /** @param {string} trump */
  const chooseTrump = (trump) => reading && read({ ...reading, error: undefined }, trump);

  useEffect(
    () => () => {
      if (!lastReading?.file) lastReading = null;
    },
    [],
  );
  return { reading, open, chooseTrump };
}
