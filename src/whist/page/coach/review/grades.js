import { html } from "../../shell/ui.js";

/** @import { api } from "../../shell/types.js" */
/** @typedef {api.VerdictShown["grade"] | "unlucky"} Kind */

const CIRCLE = "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0Z";

/** The signs are those of chess notation. `drop` sets one lower, where its shape has more room. */
const GRADES = {
  sound: { name: "Sound", shape: CIRCLE, sign: "✓", drop: 0 },
  unlucky: {
    name: "Unlucky",
    shape: "M-6-8H6a6 8 0 0 1 0 16H-6a6 8 0 0 1 0-16Z",
    sign: "~",
    drop: 0,
  },
  slip: { name: "Slip", shape: "M-9.5-9.5H9.5V9.5H-9.5Z", sign: "?!", drop: 0 },
  mistake: { name: "Mistake", shape: "M0-13L12.5 10H-12.5Z", sign: "?", drop: 2.5 },
  blunder: { name: "Blunder", shape: "M-5-12H5L12-5V5L5 12H-5L-12 5V-5Z", sign: "??", drop: 0 },
  forced: { name: "No choice", shape: CIRCLE, sign: "–", drop: 0 },
};

/** Bad luck is named only where the card was sound. @param {api.VerdictShown} verdict @returns {Kind} */
export const kindOf = ({ grade, verdict }) =>
  grade === "sound" && verdict === "unlucky" ? verdict : grade;

/** @param {Kind} kind */
export const gradeName = (kind) => GRADES[kind].name;

/** For a drawing: 26 units wide, around the origin. @param {{kind: Kind}} props */
export const Emblem = ({ kind }) => html`
  <g class="emblem grade-${kind}">
    <path d=${GRADES[kind].shape} /><text y=${5 + GRADES[kind].drop}>${GRADES[kind].sign}</text>
  </g>`;

/** @param {{kind: Kind}} props */
export const Sign = ({ kind }) =>
  html`<svg class="verdict-sign" viewBox="-13 -13 26 26" aria-hidden="true"><${Emblem} kind=${kind} /></svg>`;

/** @param {{kind: Kind}} props */
export const Badge = ({ kind }) =>
  html`<b class="verdict-name graded grade-${kind}"><${Sign} kind=${kind} /> ${gradeName(kind)}</b>`;
