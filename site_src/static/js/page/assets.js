// Files by name: from the site when hosted, and from the page itself in the offline file.
export const site = JSON.parse(document.getElementById("site").textContent);

const script = document.currentScript;
// Taken before anything is drawn, because the offline file cannot fetch itself.
const notice = document.querySelector("#no-script, noscript");
if (notice) notice.hidden = false;
const opening = site.offline && document.documentElement.outerHTML.replace(/<\/body><\/html>$/, "");
document.getElementById("main").replaceChildren();
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));

export async function asset(name) {
  const { url, type } = site.assets[name];
  if (!site.offline) return fetchOk(url);
  // The lab comes after this script, so that its megabytes do not delay the start.
  if (name.startsWith("lab/")) await parsed;
  const packed = await fetch(`data:;base64,${document.getElementById(url).textContent}`);
  return new Response(gunzip(packed), { headers: { "Content-Type": type } });
}

export const assetSize = (name) => site.assets[name].size;

const gunzip = (response) => response.body.pipeThrough(new DecompressionStream("gzip"));

export async function assetUrl(name) {
  if (site.offline) return URL.createObjectURL(await (await asset(name)).blob());
  return new URL(site.assets[name].url, location.href).href;
}

const modules = {};

export async function loadModule(name) {
  modules[name] ??= assetUrl(`${name}.js`);
  return import(await modules[name]);
}

export async function loadModules() {
  const names = Object.keys(site.assets).filter((name) => /^[^/]+\.js$/.test(name));
  await Promise.all(names.map((name) => loadModule(name.slice(0, -3))));
}

/** The text of the offline file, as it was built. */
export async function offlineFile() {
  if (!site.offline) return (await fetchOk("tableside.html")).text();
  await parsed;
  let text = `<!doctype html>${opening}`;
  for (let next = script.nextElementSibling; next; next = next.nextElementSibling) {
    if (next.matches("[data-asset]")) text += next.outerHTML;
  }
  return `${text}</body></html>`;
}

async function fetchOk(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}
