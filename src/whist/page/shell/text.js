/** People's own words, among ours. */

/** A name that does not reorder its neighbours if written right to left. @param {string} name */
export const isolated = (name) => (/[^ -\u058f\u2026]/.test(name) ? `\u2068${name}\u2069` : name);
