/** `npm run site` writes the module that this describes. */

export interface Pack {
  /** From the site's folder. */
  path: string;
  bytes: number;
  integrity: string;
}

export const build: {
  name: string;
  /** The copy of licences.txt that is kept offline, from the site's folder. */
  licences: string;
  /** What Pyodide says of itself, with no packages for it to fetch. */
  lock: object;
  packs: Record<"loader" | "emscripten" | "wasm" | "python" | "whist" | "numpy" | "weights", Pack>;
  /** A Whist server to link to. */
  server: string | null;
};
