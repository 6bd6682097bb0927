// Says why the page is empty when the app's own code cannot run. It is served as it is, in the
// JavaScript of 2015, and has its own two languages because the catalogue has not loaded.
(function () {
  var TEXTS = {
    fr: {
      title: "Mallette ne peut pas démarrer",
      tooOld:
        "Le navigateur intégré à cet appareil est trop ancien. Sur Android, mettez à jour «\u00a0Android System WebView\u00a0» et Chrome dans le Play Store\u00a0; ailleurs, le système.",
      safe: "Vos parties sont intactes.",
    },
    en: {
      title: "Mallette cannot start",
      tooOld:
        "The browser built into this device is too old. On Android, update “Android System WebView” and Chrome in the Play Store; elsewhere, update the system.",
      safe: "Your games are untouched.",
    },
  };
  var text = /^en/i.test(navigator.language) ? TEXTS.en : TEXTS.fr;

  function explain(cause) {
    var message = document.createElement("main");
    message.setAttribute("role", "alert");
    message.className = "stack";
    message.style.padding = "24px";
    [text.title, cause, text.safe].forEach(function (line, index) {
      message.appendChild(document.createElement(index ? "p" : "h1")).textContent = line;
    });
    document.getElementById("app").hidden = true;
    document.body.appendChild(message);
  }

  function explainIfBlank(cause) {
    var app = document.getElementById("app");
    if (isRecent && app && !app.hidden && !app.firstElementChild) explain(String(cause));
  }

  // Both are there from Chrome 111 and Safari 16.4, the targets in vite.config.ts.
  var isRecent = CSS.supports("color", "color-mix(in srgb, red, blue)") && "toSorted" in [];

  document.addEventListener("DOMContentLoaded", function () {
    if (!isRecent) explain(text.tooOld);
  });
  addEventListener("unhandledrejection", function (event) {
    explainIfBlank(event.reason);
  });
  addEventListener("error", function (event) {
    explainIfBlank(event.message);
  });
})();
