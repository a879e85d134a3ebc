// localStorage under this site's own prefix, since one origin may hold several sites.
// Downloaded files share a prefix, so that a moved or newer copy finds the same saves.
const folder = location.protocol === "file:" ? "file" : location.pathname.replace(/[^/]*$/, "");
export const PREFIX = `tableside:${folder}:`;

let known = null;

export function forgetKeys() {
  known = null;
}

function under(prefix) {
  known ??= new Set(Object.keys(localStorage));
  const start = PREFIX + prefix;
  return [...known].filter((key) => key.startsWith(start)).map((key) => key.slice(PREFIX.length));
}

export const keys = (prefix) => JSON.stringify(under(prefix).sort());

export const read = (key, length) =>
  localStorage
    .getItem(PREFIX + key)
    ?.slice(0, length ?? undefined)
    .toWellFormed();

/** Returns what was there before. */
export function write(key, text) {
  const before = read(key);
  if (text === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, text);
  known?.[text === null ? "delete" : "add"](PREFIX + key);
  return before;
}
