// localStorage under this site's own prefix, since one origin may hold several sites.
// Downloaded files share a prefix, so that a moved or newer copy finds the same saves.
const folder = location.protocol === "file:" ? "file" : location.pathname.replace(/[^/]*$/, "");
export const PREFIX = `tableside:${folder}:`;

let known = null;

export function forgetKeys() {
  known = null;
}

function under(prefix) {
  known ??= Object.keys(localStorage);
  const start = PREFIX + prefix;
  return known.filter((key) => key.startsWith(start)).map((key) => key.slice(PREFIX.length));
}

export const keys = (prefix) => JSON.stringify(under(prefix).sort());

export const read = (key) => localStorage.getItem(PREFIX + key)?.toWellFormed();

export function write(key, text) {
  known = null;
  if (text === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, text);
}
