/** Giving the person a file that the page holds. */

/** Long enough for someone to answer the browser's question of where to save it. */
const KEPT_MS = 600_000;

/** As a download. @param {File} file */
export function handOver(file) {
  const link = document.createElement("a");
  link.download = file.name;
  link.href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
