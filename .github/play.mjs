// Plays the main job in an app that was started with a photo, and whose WebView2 listens on PORT.
// usage: node play.mjs PORT

// Runs in the page.
async function play() {
  const find = (id, more = "") => document.querySelector(`[data-testid=${id}]${more}`);
  const until = async (look) => {
    for (let tries = 0; tries < 1200; tries++) {
      if (look()) return look();
      await new Promise((go) => setTimeout(go, 50));
    }
    throw new Error(`gave up waiting for ${look}`);
  };
  await until(() => find("preview"));
  find("name").value = "player";
  find("name").dispatchEvent(new Event("input", { bubbles: true }));
  find("level-easy").click();
  await until(() => find("level-easy", ":is(:checked, :has(:checked))"));
  find("start").click();
  await until(() => find("piece"));
  for (let piece; (piece = find("piece")); ) {
    const angle = () => Number(piece.firstElementChild.style.transform.match(/-?\d+/));
    piece.click();
    await until(() => piece.ariaPressed === "true");
    for (let before; (before = angle()) % 360 !== 0; ) {
      find("turn-right").click();
      await until(() => angle() !== before);
    }
    find("slot", `[data-cell="${piece.dataset.cell}"]`).click();
    await until(() => !piece.isConnected);
  }
  return (await until(() => find("rank-row"))).innerText;
}

async function address() {
  for (let tries = 0; tries < 60; tries++) {
    const list = fetch(`http://127.0.0.1:${process.argv[2]}/json`).then((reply) => reply.json());
    const page = (await list.catch(() => [])).find(({ title }) => title.includes("Custom Puzzle"));
    if (page) return page.webSocketDebuggerUrl;
    await new Promise((go) => setTimeout(go, 1000));
  }
  throw new Error("the window did not open");
}

const socket = new WebSocket(await address());
await new Promise((go, fail) => Object.assign(socket, { onopen: go, onerror: fail }));
const params = { expression: `(${play})()`, awaitPromise: true };
socket.send(JSON.stringify({ id: 1, method: "Runtime.evaluate", params }));
const { result } = JSON.parse((await new Promise((go) => (socket.onmessage = go))).data);
console.log(result.result.value ?? result.result.description);
process.exit(result.exceptionDetails ? 1 : 0);
