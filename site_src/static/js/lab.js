// Starts the lab's worker when it is first wanted, and carries jobs to it and their messages back.

const FILES = ["wasm", "library", "runtime", "loader", "lock", "code"];
const PATIENCE_SECONDS = 30;

const jobs = new Map();
let lab = null;

/**
 * Runs a function under site_src.lab. `report` hears {percent} while the lab loads, and then a
 * {value} for each result. Resolves with null, or with {error, broken} if the job failed.
 */
export function run(id, name, values, report) {
  return new Promise((resolve) => {
    jobs.set(id, { name, json: JSON.stringify(values), report, resolve });
    lab ??= new Lab();
    lab.send(id);
  });
}

export function cancel(id) {
  if (lab?.ready) lab.worker.postMessage({ id });
  finish(id, null);
}

function finish(id, failure) {
  jobs.get(id)?.resolve(failure);
  jobs.delete(id);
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
      this.progress(Math.min(100, 2 * Math.floor((50 * arrived) / size)));
      next.enqueue(chunk);
    };
    const download = async (name) => {
      const counted = (await tableside.asset(name)).body.pipeThrough(
        new TransformStream({ transform: count }),
      );
      return new Response(counted).arrayBuffer();
    };
    const [script, ...buffers] = await Promise.all([
      tableside.asset("lab/worker.js").then((response) => response.text()),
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
    const files = Object.fromEntries(FILES.map((file, place) => [file, buffers[place]]));
    this.worker.postMessage({ files }, buffers);
  }

  progress(percent) {
    this.silence = 0;
    if (percent === this.percent || lab !== this) return;
    this.percent = percent;
    for (const id of jobs.keys()) this.send(id);
  }

  send(id) {
    const { name, json, report } = jobs.get(id);
    if (this.ready) this.worker.postMessage({ id, name, json });
    else report({ percent: this.percent });
  }

  hear({ id, kind, value, message }) {
    this.silence = 0;
    if (kind === "dead") {
      this.fail(message);
    } else if (kind === "ready") {
      this.ready = true;
      for (const [waiting, { report }] of [...jobs]) {
        this.send(waiting);
        report({ percent: null });
      }
    } else if (kind === "value") {
      jobs.get(id)?.report({ value });
    } else {
      finish(id, kind === "error" ? { error: message, broken: false } : null);
    }
  }

  /** Ends every job. The next one starts a new worker. */
  fail(cause) {
    if (lab !== this) return;
    lab = null;
    clearInterval(this.watchdog);
    this.worker?.terminate();
    const error = `The lab ${this.ready ? "had to stop" : "could not load"} (${cause}).`;
    for (const id of [...jobs.keys()]) finish(id, { error, broken: true });
  }
}
