/** The owner's routes, as in docs/programmers/owner-api.md. */
import { ApiError, request } from "../shell/api.js";
import { owner } from "../shell/owner.js";

/** A backup of years of play, on an old disk. */
export const LONG_MS = 600_000;

/**
 * A key lasts for one run of Whist, so one that is refused is forgotten.
 * @param {string} method @param {string} path What follows `/api/owner`.
 * @param {unknown} [body] @param {number} [patience]
 */
export async function asOwner(method, path, body, patience) {
  const { key } = owner;
  try {
    return await request(method, `/api/owner${path}`, body, patience, { "Whist-Owner": key });
  } catch (error) {
    const isStale = error instanceof ApiError && error.code === "not_owner";
    if (isStale && key === owner.key) owner.set("key", "");
    throw error;
  }
}
