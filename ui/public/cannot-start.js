// Says so when the page cannot start. Old browsers must be able to run this, so it is ES5.
// The build script puts `cannotStart`, the message in each language, before it.
function sayCannotStart() {
  var splash = document.getElementById("splash");
  if (!splash) return;
  var known = (navigator.languages || [navigator.language])
    .map(function (tag) {
      return tag.toLowerCase().split("-")[0];
    })
    .filter(function (language) {
      return cannotStart[language];
    });
  splash.lang = known[0] || "en";
  splash.dir = "auto";
  splash.setAttribute("role", "alert");
  splash.textContent = cannotStart[splash.lang];
}

// Capturing also catches a script that fails to load.
addEventListener("error", sayCannotStart, true);
addEventListener("unhandledrejection", sayCannotStart);
if (!("noModule" in HTMLScriptElement.prototype)) sayCannotStart();
