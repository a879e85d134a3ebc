// How this browser keeps saves. Apart from carry.js because every visit loads it.

export const wait = (seconds) => new Promise((done) => setTimeout(done, seconds * 1000));

/** `persisted` is null where the browser cannot be asked, and `used` where storage is blocked. */
export async function measure() {
  const persisted = (await navigator.storage?.persisted?.().catch(() => null)) ?? null;
  try {
    const sizes = Object.entries(localStorage).map(([key, text]) => key.length + text.length);
    return { persisted, used: sizes.reduce((sum, size) => sum + size, 0) };
  } catch {
    return { persisted, used: null };
  }
}

export const persist = async () => navigator.storage?.persist?.();

/** True if the browser put the question to the player. Those that decide alone answer at once. */
export const persistOrPrompt = () =>
  Promise.race([persist().then(() => false), wait(2).then(() => true)]);

/** The data that was downloaded inside this page, or "". It comes last, after the lab. */
export async function inThisPage() {
  if (document.readyState === "loading") {
    await new Promise((done) => addEventListener("DOMContentLoaded", done));
  }
  return document.getElementById("carried")?.textContent ?? "";
}
