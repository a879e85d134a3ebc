// The service worker, updates, and keeping the screen on.
let registration;

/** Reports "page" and "all" as each is ready offline, and "update" when one is waiting. */
export async function watch(report) {
  registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  const first = !registration.active && registration.installing;
  // A first install that fails takes the registration with it, so the caller must start again.
  await new Promise((installed, failed) => {
    if (!first) return installed();
    first.addEventListener("statechange", () =>
      first.state === "redundant" ? failed(new Error("not installed")) : installed(),
    );
  });
  const offerUpdate = () => registration.waiting && registration.active && report("update");
  const follow = () =>
    registration.installing?.addEventListener("statechange", ({ target }) => {
      if (target.state === "installed") offerUpdate();
    });
  registration.addEventListener("updatefound", follow);
  follow();
  offerUpdate();

  const { active } = await navigator.serviceWorker.ready;
  report("page");
  navigator.serviceWorker.onmessage = ({ data }) => data === "all" && report("all");
  const fetchLab = () => active.postMessage(navigator.connection?.saveData ? "check" : "lab");
  fetchLab();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || !navigator.onLine) return;
    // Failing to reach the site only means that there is nothing to offer yet.
    registration.update().catch(() => {});
    fetchLab();
  });
  return new Promise(() => {});
}

export function update() {
  // Another tab may have accepted it already.
  if (!registration.waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("activate");
}

let lock = null;

async function holdLock() {
  if (!document.hidden) lock = await navigator.wakeLock.request("screen");
}

// The browser drops the lock whenever the page is hidden.
const holdAgain = () => holdLock().catch(() => {});

export async function keepAwake(wanted) {
  document[wanted ? "addEventListener" : "removeEventListener"]("visibilitychange", holdAgain);
  await (wanted ? holdLock() : lock?.release());
}
