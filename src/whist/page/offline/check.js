// Starts the page, or says that the browser is too old to. So this file keeps to the oldest syntax.
// biome-ignore-all lint: no newer syntax may be used here.
(function () {
  var script = /** @type {HTMLScriptElement} */ (document.currentScript);
  var needed = [
    "WebAssembly",
    "Worker",
    "BroadcastChannel",
    "DecompressionStream",
    "HTMLDialogElement",
  ];
  var isAble =
    needed.every(function (name) {
      return name in window;
    }) && CSS.supports("container-type", "size");
  var start = document.createElement(isAble ? "script" : "p");
  if (isAble) {
    start.setAttribute("type", "module");
    start.setAttribute("src", script.src.replace(/check\.js$/, "main.js"));
  } else {
    start.setAttribute("role", "alert");
    start.className = "waiting";
    start.textContent =
      "This browser is too old for Whist, or has WebAssembly turned off. " +
      "Please update it, or the device's software, and open this page again.";
  }
  document.body.appendChild(start);
})();
