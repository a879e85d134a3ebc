// Small things that only the browser knows or can do.
import { site } from "./assets.js";

/** Secure random numbers of 30 bits, the most that MicroPython holds without allocating. */
export const randomWords = (count) =>
  `[${crypto.getRandomValues(new Uint32Array(count)).map((word) => word >>> 2)}]`;

export const now = () => String(Date.now());

const clock = { weekday: "short", hour: "numeric", minute: "2-digit" };
const formats = {};

export function when(seconds, withDate) {
  formats[withDate] ??= new Intl.DateTimeFormat([], withDate ? { dateStyle: "medium" } : clock);
  return formats[withDate].format(Number(seconds) * 1000);
}

/** Lower case without accents, for searching. MicroPython's own knows only ASCII. */
export const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export const lower = (text) => text.toLowerCase();

export const facts = () =>
  JSON.stringify({
    offline_file: site.offline,
    site_url: site.url ?? (location.protocol === "file:" ? null : location.href.split(/[#?]/)[0]),
    version: site.version,
    parts: Object.keys(site.parts),
    clipboard: "clipboard" in navigator,
    share: "share" in navigator,
    wake_lock: "wakeLock" in navigator,
    service_worker: !site.offline && "serviceWorker" in navigator,
    iphone: navigator.standalone === false && navigator.maxTouchPoints > 0,
  });

export function download(name, text, type) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const copy = (text) => navigator.clipboard.writeText(text);

export const logError = (text) => console.error(text);

export const hash = () => location.hash;

export function go(hash, replace) {
  history[replace ? "replaceState" : "pushState"](null, "", hash);
}

// Safari has no requestIdleCallback.
export const idle = () =>
  new Promise((done) =>
    globalThis.requestIdleCallback
      ? requestIdleCallback(() => done(), { timeout: 500 })
      : setTimeout(done, 30),
  );

/** Until the network may be worth trying again. */
export const pause = () =>
  new Promise((done) => {
    addEventListener("online", () => done(), { once: true });
    setTimeout(done, 20_000);
  });
