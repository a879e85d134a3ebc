// Starts the lab's worker when it is first wanted, and carries jobs to it and their messages back.

const FILES = ["wasm", "library", "runtime", "loader", "lock", "code"];
const PATIENCE_SECONDS = 30;

const jobs = new Map();
let lab = null;
let lastId = 0;

/**
 * Runs a function under site_src.lab, and returns a function that cancels it.
 * `report` hears JSON texts: any number of "loading" and "value" messages, then "done" or "error".
 */
export function run(name, json, report) {
  const id = ++lastId;
  jobs.set(id, { name, json, report });
  lab ??= new Lab();
  lab.send(id);
  return () => {
    if (jobs.delete(id) && lab?.ready) lab.worker.postMessage({ id });
  };
}

function finish(id, text) {
  const job = jobs.get(id);
  jobs.delete(id);
  job?.report(text);
}

class Lab {
  ready = false;
  percent = 0;
  silence = 0;
  // Counted in ticks, so that time spent asleep in a pocket is not taken for a hang.
  watchdog = setInterval(() => {
    this.silence = jobs.size ? this.silence + 1 : 0;
    if (this.silence > PATIENCE_SECONDS) this.fail("it stopped answering");
  }, 1000);

  constructor() {
    this.load().catch((error) => this.fail(error.message));
  }

  async load() {
    const names = FILES.map((file) => `lab/${file}.bin`);
    const size = names.reduce((sum, name) => sum + tableside.assetSize(name), 0);
    let arrived = 0;
    const count = (chunk, next) => {
      arrived += chunk.length;
      this.progress(Math.min(100, Math.floor((100 * arrived) / size)));
      next.enqueue(chunk);
    };
    const download = async (name) => {
      const counted = (await asset(name)).body.pipeThrough(
        new TransformStream({ transform: count }),
      );
      return new Response(counted).blob();
    };
    const [script, ...blobs] = await Promise.all([
      asset("lab/worker.js").then((response) => response.text()),
      ...names.map(download),
    ]);
    if (lab !== this) return;
    // On file://, a module worker starts from a data: URL but not from a blob: one.
    const address = `data:text/javascript,${encodeURIComponent(script)}`;
    this.worker = new Worker(address, { type: "module", name: "lab" });
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message ?? "the browser would not run it");
    };
    this.worker.postMessage({ files: Object.fromEntries(FILES.map((f, i) => [f, blobs[i]])) });
  }

  progress(percent) {
    this.silence = 0;
    if (percent === this.percent || lab !== this) return;
    this.percent = percent;
    for (const id of jobs.keys()) this.send(id);
  }

  send(id) {
    const { name, json, report } = jobs.get(id);
    if (this.ready) {
      this.worker.postMessage({ id, name, json });
    } else {
      // Never during run(), whose caller may not be ready for a report.
      const text = JSON.stringify({ kind: "loading", percent: this.percent });
      queueMicrotask(() => jobs.has(id) && report(text));
    }
  }

  hear({ dead, ready, id, text }) {
    this.silence = 0;
    if (dead) {
      this.fail(dead);
    } else if (ready) {
      this.ready = true;
      for (const waiting of jobs.keys()) this.send(waiting);
    } else if (text?.startsWith('{"kind":"value"')) {
      jobs.get(id)?.report(text);
    } else {
      finish(id, text ?? '{"kind":"done"}');
    }
  }

  /** Ends every job. The next one starts a new worker. */
  fail(cause) {
    if (lab !== this) return;
    lab = null;
    clearInterval(this.watchdog);
    this.worker?.terminate();
    const message = `The lab ${this.ready ? "had to stop" : "could not load"} (${cause}).`;
    const text = JSON.stringify({ kind: "error", message, broken: true });
    for (const id of [...jobs.keys()]) finish(id, text);
  }
}

async function asset(name) {
  const response = await tableside.asset(name);
  if (!response.ok) throw new Error(`the site answered ${response.status}`);
  return response;
}
