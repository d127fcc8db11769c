// Starts a gift or homework. It follows the wasm's own script, in one module.

const packed = (name) => document.getElementById(`custom-puzzle-${name}`)?.textContent;

window.pageFile = (name) => {
  const text = atob(packed(name));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
};
window.recoverFromPanic = console.error;
window.takeCrash = () => undefined;

try {
  const font = `data:font/woff2;base64,${packed("font") ?? ""}`;
  const style = document.head.appendChild(document.createElement("style"));
  style.textContent = (await pageFile("app.css").text()).replace(/\/fonts\/[^"]*/, font);
  await __wbg_init({ module_or_path: await pageFile("ui_bg.wasm").arrayBuffer() });
  document.getElementById("note").remove();
} catch (error) {
  document.getElementById("note").style.display = "";
  throw error;
}
