// Python arrives in parts. Each is a line of JSON that lists its files, then their bytes.
import { asset, site } from "./assets.js";

const loading = new Map();
const loaded = new Set();
const folders = new Map();
let interpreter;

export function installInto(python) {
  interpreter = python;
}

/** Fetch what the screen at this address needs. */
export function forAddress() {
  const [, first = "", second = ""] = location.hash.split("/");
  const key = [`${first}/${second}`, first, ""].find((each) => Object.hasOwn(site.routes, each));
  return load(site.routes[key]);
}

/** Fetch these parts and all that they import. */
export async function load(names) {
  const needed = [...new Set(names.flatMap((name) => site.parts[name]))];
  await Promise.all(needed.map(loadOnce));
  for (const name of needed) loaded.add(name);
}

export const has = (name) => loaded.has(name);

function loadOnce(name) {
  if (!loading.has(name)) {
    const attempt = unpack(name);
    loading.set(name, attempt);
    attempt.catch(() => loading.delete(name));
  }
  return loading.get(name);
}

async function unpack(name) {
  const bytes = new Uint8Array(await (await asset(`${name}.txt`)).arrayBuffer());
  let place = bytes.indexOf(10) + 1;
  const { files, css } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, place)));
  if (css) document.head.appendChild(document.createElement("style")).textContent = css;
  const { FS } = await interpreter;
  for (const [path, size] of files) {
    addFile(FS, path, bytes.subarray(place, place + size));
    place += size;
  }
}

// Straight into Emscripten's tree. FS.writeFile looks each path up several times, at every start.
function addFile(FS, path, contents) {
  const cut = path.lastIndexOf("/");
  const name = path.slice(0, cut);
  if (!folders.has(name)) {
    FS.mkdirTree(name);
    folders.set(name, FS.lookupPath(name).node);
  }
  const folder = folders.get(name);
  const file = folder.node_ops.mknod(folder, path.slice(cut + 1), 0o100666, 0);
  Object.assign(file, { contents, usedBytes: contents.length });
}
