import { html } from "../../shell/ui.js";

/** So many parts to each sheet of paper. @param {{parts: unknown[], perLeaf: number}} props */
export const Leaves = ({ parts, perLeaf }) =>
  Array.from(
    { length: Math.ceil(parts.length / perLeaf) },
    (_, at) => html`
      <section class="print-leaf">
        <div class="print-parts of-${perLeaf}">${parts.slice(at * perLeaf, (at + 1) * perLeaf)}</div>
      </section>`,
  );
