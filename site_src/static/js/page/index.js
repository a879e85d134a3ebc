// The inline script. It paints, keeps early taps, starts Python and then only carries messages.
import { asset, assetSize, assetUrl, loadModule, loadModules, offlineFile } from "./assets.js";
import * as dom from "./dom.js";
import { connect, send } from "./events.js";
import * as parts from "./parts.js";
import * as platform from "./platform.js";
import * as storage from "./storage.js";

const calls = {
  ...dom,
  ...platform,
  ...storage,
  loadParts: parts.load,
  hasPart: parts.has,
  loadModules,
};

/** Call "module.name" in a module that loads on demand, or a function above, and reply later. */
async function request(id, name, json) {
  const report = (value) => send({ type: "reply", id, value, more: true });
  try {
    const [first, second] = name.split(".");
    const target = second ? (await loadModule(first))[second] : calls[first];
    const value = await target(...JSON.parse(json), report);
    send({ type: "reply", id, value: value ?? null });
  } catch (error) {
    send({ type: "reply", id, error: String(error?.message ?? error) });
  }
}

// An exception must never pass through Python: it would stop the garbage collector for good.
function call(name, ...values) {
  try {
    if (name === "request") {
      // Never at once: Python must have returned before it is called again.
      queueMicrotask(() => request(...values));
      return null;
    }
    return calls[name](...values) ?? null;
  } catch (error) {
    return { message: String(error?.message ?? error) };
  }
}

async function loadPython() {
  const [{ loadMicroPython }, url] = await Promise.all([
    loadModule("micropython"),
    assetUrl("micropython.wasm"),
  ]);
  // Nothing is collected during a tap, so the heap starts roomy.
  const interpreter = await loadMicroPython({ url, heapsize: 32 * 2 ** 20, pystack: 8192 });
  // Every import probes for files that are not there, and a real Error takes a stack trace each time.
  interpreter.FS.ErrnoError = class {
    name = "ErrnoError";
    constructor(errno) {
      this.errno = errno;
    }
  };
  return interpreter;
}

const python = loadPython();
parts.installInto(python);
const first = parts.forAddress();
globalThis.tableside = {
  asset,
  assetSize,
  offlineFile,
  call,
  connect,
  python,
  NoObserver: class {
    observe() {}
  },
  /** PyScript's hook, run just before the page's Python. */
  async prepare(wrap) {
    await first;
    // Again, since a link may have been tapped meanwhile.
    await parts.forAddress().catch(dom.failToStart);
    // Runs it without PyScript's own Python library, which the build leaves out.
    wrap.run = (code) => {
      try {
        wrap.interpreter.runPython(code);
      } catch (error) {
        dom.failToStart(error);
      }
    };
  },
};
dom.setTheme(call("read", "theme"));
// From the cache, the real screen is so near that laying out a stand-in would only delay it.
if (navigator.serviceWorker?.controller) {
  document.body.hidden = true;
  setTimeout(dom.firstPaint, 500);
} else dom.firstPaint();
Promise.all([python, first, loadModule("pyscript")]).catch(dom.failToStart);
