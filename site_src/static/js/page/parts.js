// Python arrives in parts. Each is a gzipped line of JSON that lists its files, then their bytes.
import { asset, gunzip, site } from "./assets.js";

const loading = new Map();
const loaded = new Set();
const folders = new Set();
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
  const packed = await asset(`${name}.part`);
  const bytes = new Uint8Array(await new Response(gunzip(packed)).arrayBuffer());
  let place = bytes.indexOf(10) + 1;
  const { files, css } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, place)));
  if (css) document.head.appendChild(document.createElement("style")).textContent = css;
  const { FS } = await interpreter;
  for (const [path, size] of files) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, bytes.subarray(place, place + size), { canOwn: true });
    place += size;
  }
}
