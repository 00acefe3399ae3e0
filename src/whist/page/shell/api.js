/** The server's HTTP API, as in docs/programmers/api.md. */
import { edition } from "./edition.js";
import { recall } from "./memory.js";

const TIMEOUT_MS = 15_000;
const AWAY = "Whist cannot be reached just now. Please try again in a moment.";
const START_IT =
  "Whist is not answering. To start it again, double-click Whist or run “whist”. Nothing is lost.";
const FAREWELLS = ["stopped", "closed"];
const AS_JSON = { "Content-Type": "application/json" };
/** Without this, the list of one's devices would call an iPad a Mac, as the iPad itself does. */
const BY_TOUCH = { "Whist-Pointer": "coarse" };
/** Pages that anyone may open: the ways in to a server that has a passphrase. */
const WAYS_IN = /^\/(passphrase|join|move)(\/|$)/;

/** A request that failed, with a message written for a player. */
export class ApiError extends Error {
  /** @param {number} status 0 if nothing answered. @param {string} code @param {string} message */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }

  /** Whether the line or the server is down, so that asking again costs nobody anything. */
  get unreachable() {
    return this.status === 0 || this.status > 500;
  }

  /** Whether the same request may well succeed later. */
  get passing() {
    return this.unreachable || this.status === 429;
  }
}

/** Why the server went away, if it said. @type {ApiError | null} */
let farewell = null;

/** @param {ApiError | null} error What it last said, or `null` if it is answering. */
export function heard(error) {
  if (!error || FAREWELLS.includes(error.code)) farewell = error;
}

/** What to say when nothing answers. Whoever started Whist would wait in vain. @param {string} usual */
export const whileAway = (usual) => (edition.served && recall("owner", "") ? START_IT : usual);

export const noAnswer = () => farewell ?? new ApiError(0, "away", whileAway(AWAY));

/** @param {Response} response */
async function contentOf(response) {
  if (response.status === 204) return null;
  const name = response.headers.get("content-disposition")?.match(/filename="(.*)"/)?.[1];
  return name ? new File([await response.blob()], name) : response.json();
}

/**
 * Goes to ask for the passphrase, if that is what the server wants, and says whether it did.
 * @param {{code: string} | undefined} refusal
 */
export function askForPassphrase(refusal) {
  const { pathname, search, hash } = location;
  if (refusal?.code !== "passphrase_needed" || WAYS_IN.test(pathname)) return false;
  location.replace(`/passphrase?${new URLSearchParams({ next: pathname + search })}${hash}`);
  return true;
}

/**
 * One request, as whoever the cookie names. The body goes as JSON, unless it is a file.
 * @param {string} method @param {string} path @param {unknown} [body]
 * @param {number} [patience] In milliseconds. @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, patience = TIMEOUT_MS, headers = {}) {
  if (edition.request && path.startsWith("/api/")) return edition.request(method, path, body);
  try {
    const response = await fetch(path, {
      method,
      signal: AbortSignal.timeout(patience),
      headers: {
        ...headers,
        ...(body === undefined || body instanceof Blob ? {} : AS_JSON),
        ...(matchMedia("(pointer: coarse)").matches ? BY_TOUCH : {}),
      },
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    heard(null);
    if (response.ok) return await contentOf(response);
    const { error } = await response.json().catch(() => ({}));
    // With no answer, a card that was on its way stays in the outbox until the person is back.
    if (askForPassphrase(error)) return new Promise(() => {});
    throw new ApiError(response.status, error?.code ?? "away", error?.message ?? AWAY);
  } catch (error) {
    if (!(error instanceof ApiError)) throw noAnswer();
    heard(error);
    throw error;
  }
}

/** @type {Promise<unknown> | null} */
let signingIn = null;

/**
 * A request that makes a player for this browser if it has none: nobody signs up.
 * @param {string} method @param {string} path @param {unknown} [body]
 */
export async function asPlayer(method, path, body) {
  try {
    return await request(method, path, body);
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 401) throw error;
  }
  signingIn ??= request("POST", "/api/players", {}).finally(() => {
    signingIn = null;
  });
  await signingIn;
  return request(method, path, body);
}

/** @param {string} path */
export const get = (path) => asPlayer("GET", path);

/** @param {string} path @param {unknown} [body] */
export const post = (path, body = {}) => asPlayer("POST", path, body);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** An id for an action. `crypto.randomUUID` is withheld over plain HTTP; this is not. */
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
