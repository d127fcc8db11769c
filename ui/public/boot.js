// Starts the wasm, and sends whatever goes wrong in the page to the app's log, if it is in
// the window.
import start from "/ui.js";

const log = async (message) =>
  window.__TAURI__?.core
    .invoke("log_ui_error", { request: { message: String(message) } })
    .catch(() => {});

const consoleError = console.error;
console.error = (...parts) => {
  consoleError(...parts);
  log(parts.join(" "));
};
// After a trap, the wasm's state can no more be trusted than after a panic.
const report = (error, message) =>
  error instanceof WebAssembly.RuntimeError ? recoverFromPanic(String(message)) : log(message);
// Capturing also catches pictures that fail to load.
addEventListener(
  "error",
  (event) => {
    // No fault: it says that a size changed twice in one frame, and is reported in the next.
    if (event.message?.startsWith("ResizeObserver loop")) return;
    report(event.error, event.message ?? `could not load ${event.target.src}`);
  },
  true,
);
addEventListener("unhandledrejection", (event) => report(event.reason, event.reason));
addEventListener("securitypolicyviolation", (event) =>
  log(`${event.violatedDirective} blocked ${event.blockedURI}`),
);

// The backend holds every game, so a page that crashed can rebuild itself. It does so at most once in ten seconds.
window.recoverFromPanic = (message) => {
  consoleError(message);
  log(message).then(() => {
    if (Date.now() - Number(sessionStorage.crashedAt ?? 0) > 10_000) {
      sessionStorage.crashedAt = Date.now();
      sessionStorage.crash = message;
      location.reload();
    }
  });
};
window.takeCrash = () => {
  const message = sessionStorage.crash;
  sessionStorage.removeItem("crash");
  return message;
};

// The benchmark reads these marks: before the wasm is fetched, once it is compiled, and at the first screen.
performance.mark("started");
new MutationObserver((_, observer) => {
  if (document.querySelector("main > *")) {
    observer.disconnect();
    requestAnimationFrame(() => performance.mark("shown"));
    // After the wasm's own observer, which needs a removed screen whole.
    if (window.__TAURI__) import("/let-go.js");
  }
}).observe(document.body, { childList: true, subtree: true });

// Without these no board has a size. `cannot-start.js` then says so.
if (!CSS.supports("width: 1cqw")) throw new Error("this browser has no container units");
start({ module_or_path: "/ui_bg.wasm" }).then(() => performance.mark("compiled"));
