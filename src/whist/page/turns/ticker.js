/** A worker that says when some seconds have passed. */
const TICK_SECONDS = 5;

setInterval(() => postMessage(TICK_SECONDS), TICK_SECONDS * 1000);
