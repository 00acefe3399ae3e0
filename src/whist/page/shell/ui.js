/** Preact, its hooks and the `html` template tag, under one import. */
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export {
  useEffect,
  useErrorBoundary,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "../vendor/hooks.js";
export { render } from "../vendor/preact.js";

/** @typedef {import("../vendor/preact.js").ComponentChildren} Children */

export const html = htm.bind(h);

/**
 * Joins the class names that apply: `classes("card", dimmed && "dimmed")`.
 * @param {...unknown} names
 */
export const classes = (...names) => names.filter(Boolean).join(" ");
