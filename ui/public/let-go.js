// Makes WebKit let go of screens that have left the page. It would keep about 1 MB of each.

// Enough that it happens at a change of screen, and not during play.
const ELEMENTS_BETWEEN_SWEEPS = 1000;
let removed = 0;
let lastTypedIn;

// WebKitGTK holds every form and control that it has seen, and so all that is inside them.
function takeFormsApart(gone) {
  for (const part of gone.querySelectorAll("form *")) part.remove();
}

// WebKit caches styles anew whenever a custom property changes. Only a new default language clears
// its cache for the insides of controls too, and the page's own `lang` overrides that language.
const defaultLanguage = document.createElement("meta");
defaultLanguage.httpEquiv = "content-language";
function clearStyleCaches() {
  defaultLanguage.content = defaultLanguage.content === "und" ? "mul" : "und";
  document.head.appendChild(defaultLanguage).remove();
}

// Each key that can be undone holds its field and the field's styles, until any frame closes.
function forgetTypingThatIsGone() {
  if (!lastTypedIn || lastTypedIn.isConnected) return;
  lastTypedIn = undefined;
  document.head.appendChild(document.createElement("iframe")).remove();
}

addEventListener("beforeinput", (event) => (lastTypedIn = event.target));

new MutationObserver((changes) => {
  for (const gone of changes.flatMap((change) => [...change.removedNodes])) {
    if (!(gone instanceof Element) || gone.isConnected) continue;
    removed += gone.getElementsByTagName("*").length;
    takeFormsApart(gone);
  }
  if (removed >= ELEMENTS_BETWEEN_SWEEPS) {
    removed = 0;
    clearStyleCaches();
    forgetTypingThatIsGone();
  }
}).observe(document.body, { childList: true, subtree: true });
