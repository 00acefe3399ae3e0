/**
 * Fetches the site's packs, and nothing else does. Each is gzipped by the build, since a host may
 * compress nothing, and so has a checksum. It is kept in the browser's cache once it has passed.
 */

/** Each silence doubles the next wait, since a virus scanner may hold a file until it is whole. */
const SILENCE_MS = [12_000, 24_000, 48_000, 96_000];
const PAUSE_MS = [1000, 2000, 4000, 8000];
const GZIP_BEGINS = [0x1f, 0x8b];

const TROUBLES = {
  offline: "A part of Whist has yet to be downloaded. Please connect to the internet.",
  silent: "The download has stalled. Trying again…",
  failed: "The download failed. Trying again…",
};

/** @typedef {Uint8Array<ArrayBuffer>[]} Pieces */

/** @param {number[]} steps @param {number} taken */
const step = (steps, taken) => steps[Math.min(taken, steps.length - 1)];

/** @param {Pieces} pieces */
const sizeOf = (pieces) => pieces.reduce((sum, { length }) => sum + length, 0);

/** What is in it, or null if it is not whole. @param {Blob} pack */
const unpack = (pack) =>
  new Response(pack.stream().pipeThrough(new DecompressionStream("gzip"))).blob().catch(() => null);

/** Some hosts answer with a page for any file that they lack. @param {Blob} blob */
async function beginsAsAPack(blob) {
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  return first === GZIP_BEGINS[0] && second === GZIP_BEGINS[1];
}

/** It is cut short when the network returns. @param {number} ms */
function pause(ms) {
  const over = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, ms);
    addEventListener("online", resolve, { signal: over.signal });
  }).finally(() => over.abort());
}

/**
 * Adds a reply to `pieces` as it comes, or starts them afresh if it is not the rest of them.
 * @param {URL} url @param {RequestInit} options @param {Pieces} pieces
 * @param {{silenceMs: number, onPiece?: () => void}} how
 * @returns {Promise<"ended" | "refused" | "silent" | "failed">}
 */
async function receive(url, options, pieces, { silenceMs, onPiece }) {
  const silence = new AbortController();
  const listen = () => setTimeout(() => silence.abort(), silenceMs);
  let timer = listen();
  try {
    const response = await fetch(url, { ...options, signal: silence.signal });
    if (response.status === 200 || response.status === 416) pieces.length = 0;
    if (!response.ok || !response.body) return "refused";
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = listen();
      pieces.push(read.value);
      onPiece?.();
    }
    return "ended";
  } catch {
    return silence.signal.aborted ? "silent" : "failed";
  } finally {
    clearTimeout(timer);
    silence.abort();
  }
}

/** It fetches one pack at a time, in the order asked, and never gives up. It says "change" often. */
export class Downloader extends EventTarget {
  /** Why nothing is arriving, in a player's words, or "". */
  trouble = "";
  /** Whether the host has another build by now, and has lost a pack of this one. */
  isOutdated = false;

  /** @type {Map<PackName, number>} */
  #bytesCome = new Map();
  /** @type {Map<PackName, Promise<Blob>>} */
  #opening = new Map();
  /** Those that the cache would not take. They serve for this visit. @type {Map<PackName, Blob>} */
  #unkept = new Map();
  /** @type {Promise<unknown>} */
  #line = Promise.resolve();

  /** @param {URL} folder The site's. */
  constructor(folder) {
    super();
    this.folder = folder;
  }

  /** A browser may have none to lend, as over plain HTTP. The game then needs its network. */
  async cache() {
    try {
      return await caches.open(`whist ${this.folder}`);
    } catch {
      return null;
    }
  }

  /** What is in a pack, however long it takes to come. @param {PackName} name */
  open(name) {
    const opening =
      this.#opening.get(name) ?? this.#find(name).finally(() => this.#opening.delete(name));
    this.#opening.set(name, opening);
    return opening;
  }

  /** Has every pack put in the cache, and says whether there was room. */
  async keepAll() {
    for (const name of /** @type {PackName[]} */ (Object.keys(SITE.packs))) {
      if (await this.#kept(name)) this.#count(name, SITE.packs[name].bytes);
      else if (!this.#unkept.has(name)) await this.open(name);
      else await this.#store(name);
      if (this.#unkept.has(name)) return false;
    }
    return true;
  }

  /** Whether these can be had with no download. @param {PackName[]} names */
  async hasKept(names) {
    return (await Promise.all(names.map(this.#kept))).every(Boolean);
  }

  /** How much of these has come, from 0 to 1. @param {PackName[]} names */
  share(names) {
    const come = names.reduce((sum, name) => sum + (this.#bytesCome.get(name) ?? 0), 0);
    return come / names.reduce((sum, name) => sum + SITE.packs[name].bytes, 0);
  }

  /** @param {PackName} name */
  #url = (name) => new URL(SITE.packs[name].path, this.folder);

  /** @param {PackName} name */
  #kept = async (name) => (await this.cache())?.match(this.#url(name)).catch(() => undefined);

  /** @param {PackName} name */
  async #store(name) {
    const put = (await this.cache())?.put(this.#url(name), new Response(this.#unkept.get(name)));
    await put?.then(() => this.#unkept.delete(name)).catch(() => {});
  }

  /** @param {PackName} name @returns {Promise<Blob>} */
  async #find(name) {
    const pack = this.#unkept.get(name) ?? (await (await this.#kept(name))?.blob().catch(() => {}));
    if (pack) this.#count(name, pack.size);
    const contents = pack && (await unpack(pack));
    if (contents) return contents;
    this.#count(name, 0);
    const turn = this.#line.then(() => this.#download(name));
    this.#line = turn.catch(() => {});
    return turn;
  }

  /** @param {PackName} name */
  async #download(name) {
    /** @type {Pieces} */
    const pieces = [];
    for (let tries = 0, fruitless = 0, silences = 0; ; tries++) {
      const had = sizeOf(pieces);
      const outcome = await this.#fetchTheRest(name, pieces, tries, step(SILENCE_MS, silences));
      const pack = new Blob(pieces);
      const isAll = pack.size >= SITE.packs[name].bytes;
      const contents = isAll && (await unpack(pack));
      if (contents) {
        this.#unkept.set(name, pack);
        await this.#store(name);
        return contents;
      }
      if (isAll || !(await beginsAsAPack(pack))) pieces.length = 0;
      if (sizeOf(pieces) > had) fruitless = silences = 0;
      else if (outcome === "silent") silences++;

      const cause = outcome === "silent" ? outcome : "failed";
      this.trouble = TROUBLES[navigator.onLine ? cause : "offline"];
      this.#count(name, sizeOf(pieces));
      if (outcome === "refused" || outcome === "ended") await this.#lookForAnotherBuild();
      await pause(step(PAUSE_MS, fruitless++));
    }
  }

  /** @param {PackName} name @param {Pieces} pieces @param {number} tries @param {number} silenceMs */
  #fetchTheRest(name, pieces, tries, silenceMs) {
    const had = sizeOf(pieces);
    /** @type {RequestInit} What was wrong last time may be in the browser's own cache. */
    const whole = { cache: tries ? "reload" : "default" };
    /** @type {RequestInit} */
    const rest = { cache: "no-store", headers: { Range: `bytes=${had}-` } };
    const onPiece = () => {
      this.trouble = "";
      this.#count(name, sizeOf(pieces));
    };
    return receive(this.#url(name), had ? rest : whole, pieces, { silenceMs, onPiece });
  }

  async #lookForAnotherBuild() {
    /** @type {Pieces} */
    const page = [];
    const url = new URL("index.html", this.folder);
    await receive(url, { cache: "no-store" }, page, { silenceMs: SILENCE_MS[0] });
    const [, build] = (await new Blob(page).text()).match(/self\.SITE=\{"build":"(\w+)"/) ?? [];
    this.isOutdated = Boolean(build) && build !== SITE.build;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {PackName} name @param {number} bytes */
  #count(name, bytes) {
    this.#bytesCome.set(name, Math.min(bytes, SITE.packs[name].bytes));
    this.dispatchEvent(new Event("change"));
  }
}
