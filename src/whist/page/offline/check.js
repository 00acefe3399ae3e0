// The first script of index.html. It says if the browser is too old, so it keeps to the oldest syntax.
// biome-ignore-all lint: no newer syntax may be used here.
(function () {
  var needed = [
    "WebAssembly",
    "Worker",
    "BroadcastChannel",
    "DecompressionStream",
    "HTMLDialogElement",
  ];
  var SILENCE_MS = 12000;

  /** @param {string} text */
  function say(text) {
    var words = /** @type {HTMLElement} */ (document.querySelector("#opening p"));
    words.setAttribute("role", "alert");
    words.textContent = text;
  }

  // The line may fail before the rest of this document has come. Reloading then would leave only
  // the browser's error page, so it waits until the host gives the document whole.
  function watch() {
    if (self.SITE) return;
    say("The download has stalled. Trying again…");
    var silence = new AbortController();
    setTimeout(function () {
      silence.abort();
      watch();
    }, SILENCE_MS);
    fetch(location.href, { cache: "reload", signal: silence.signal })
      .then(function (response) {
        return response.text();
      })
      .then(function (text) {
        if (!self.SITE && /self\.SITE=[^]*<\/html>/.test(text)) location.reload();
      })
      .catch(function () {});
  }

  self.IS_ABLE =
    needed.every(function (name) {
      return name in window;
    }) && CSS.supports("container-type", "size");
  if (self.IS_ABLE) setTimeout(watch, SILENCE_MS);
  else {
    say(
      "This browser is too old for Whist, or has WebAssembly turned off. " +
        "Please update it, or the device's software, and open this page again.",
    );
  }
})();
