/** What the static edition's scripts are given. Each is bundled apart, so they share no module. */

type PackName =
  "page" | "loader" | "emscripten" | "wasm" | "python" | "whist" | "numpy" | "weights" | "licences";

/** `npm run site` writes this into index.html and the service worker. */
declare var SITE: {
  build: string;
  /** In the order in which they are wanted. A path is from the site's folder. */
  packs: Record<PackName, { path: string; bytes: number }>;
  /** What Pyodide says of itself, with no packages for it to fetch. */
  lock: object;
  /** A Whist server to link to. */
  server: string | null;
};

/** Whether `check.js` has found that this browser can run the game. */
declare var IS_ABLE: boolean | undefined;

/** What `boot.js` hands to the page. */
declare var BOOT: {
  downloader: import("./downloader.js").Downloader;
  /** The address of one of the page's files, which are all in memory. */
  file: (name: string) => string;
  /** Loads the document again from the host, past any copy that is kept. */
  reloadFromHost: () => Promise<void>;
};
