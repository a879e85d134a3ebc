// The lab's worker. It boots Pyodide from bytes that the page hands over, then steps through jobs.

const HOME = "lab://files/";
const jobs = new Map();
const turns = new MessageChannel();
let messages;

const die = (error) => postMessage({ kind: "dead", message: String(error?.message ?? error) });

// WebKit cannot read a Blob in a worker that was started from a data: URL, so none is used.
function unpacked(bytes, type) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

// On file://, a worker can import from a data: URL but not from a blob: one.
async function imported(bytes) {
  const script = await unpacked(bytes, "text/javascript").text();
  return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`);
}

async function boot(files) {
  const served = {
    [`${HOME}pyodide.asm.wasm`]: unpacked(files.wasm, "application/wasm"),
    [`${HOME}python_stdlib.zip`]: unpacked(files.library, "application/zip"),
  };
  self.fetch = async (url) => served[url];
  // Pyodide only logs a failure here, and then waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(die);

  const [loader, runtime, lock, code] = await Promise.all([
    imported(files.loader),
    imported(files.runtime),
    unpacked(files.lock, "application/json").json(),
    unpacked(files.code, "application/zip").arrayBuffer(),
  ]);
  const pyodide = await loader.loadPyodide({
    indexURL: HOME,
    packageBaseUrl: HOME,
    lockFileContents: lock,
    createPyodideModule: runtime.default,
    env: { PYTHONPATH: "/code.zip" },
    fsInit: (fs) => fs.writeFile("/code.zip", new Uint8Array(code)),
  });
  messages = pyodide.pyimport("site_src.lab.jobs").messages;
  postMessage({ kind: "ready" });
}

function end(id) {
  jobs.get(id)?.destroy();
  jobs.delete(id);
}

// One step to a task, with the jobs taking turns, so that a cancellation is heard between steps.
turns.port1.onmessage = ({ data: id }) => {
  if (!jobs.has(id)) return;
  const { done, value } = jobs.get(id).next();
  postMessage({ id, ...(done ? { kind: "done" } : JSON.parse(value)) });
  if (done) end(id);
  else turns.port2.postMessage(id);
};

self.onmessage = ({ data: { files, id, name, json } }) => {
  if (files) {
    boot(files).catch(die);
  } else if (name) {
    jobs.set(id, messages(name, json));
    turns.port2.postMessage(id);
  } else {
    end(id);
  }
};
