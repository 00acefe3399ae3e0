/** What this browser remembers. A browser may refuse to, and the game then goes on without. */

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  try {
    const value = JSON.parse(localStorage.getItem(`whist.${key}`) ?? "null");
    return value?.constructor === otherwise?.constructor ? value : otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value `null` forgets it. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`whist.${key}`);
    else localStorage.setItem(`whist.${key}`, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden.
  }
}
