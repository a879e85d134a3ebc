// Gathers all that needs Node into site_src/vendor, so that an installed wheel builds without it.
import { cpSync, globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const OUT = "site_src/vendor";
const common = {
  bundle: true,
  minify: true,
  charset: "utf8",
  legalComments: "eof",
  logLevel: "error",
  target: ["chrome117", "firefox121", "safari16.4"],
};

// What the page never uses of PyScript: its workers, Python library, installer and `py-click`,
// and its way to Pyodide, which the lab starts itself.
const UNUSED = {
  "polyscript/esm/worker/xworker.js": "export default null",
  "polyscript/esm/python/mip.js": "export default new Uint8Array()",
  "polyscript/esm/interpreter/_nativefs.js": "export const initializeNativeFS = () => null",
  "polyscript/esm/listeners.js":
    "export const env = {}, listener = null, addAllListeners = () => {}",
  "polyscript/esm/interpreter/pyodide.js": 'export default { type: "pyodide" }',
  "reflected-ffi/src/direct/encoder.js": "export const encode = null, encoder = null",
  "reflected-ffi/src/direct/decoder.js": "export const decode = null, decoder = null",
  "@pyscript/core/src/types.js": 'export default new Map([["mpy", "micropython"]])',
  "@pyscript/core/src/stdlib/pyscript.js": "export default {}",
};

const trimPyScript = {
  name: "trim-pyscript",
  setup(bundler) {
    bundler.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const contents = UNUSED[path.replaceAll("\\", "/").split("node_modules/").at(-1)];
      return contents && { contents };
    });
    // Its plugins are switched off and never fetched, though it always loads `error`.
    bundler.onResolve({ filter: /./ }, ({ kind, path }) =>
      kind === "dynamic-import" && !path.endsWith("/error.js") ? { path, external: true } : null,
    );
  },
};

rmSync(OUT, { recursive: true, force: true });
await Promise.all([
  build({
    ...common,
    entryPoints: globSync("site_src/static/js/*.js", { exclude: ["**/*-worker.js"] }),
    outdir: `${OUT}/js`,
    format: "esm",
    plugins: [trimPyScript],
    // It would otherwise search every tap's changes for new scripts to run.
    define: { MutationObserver: "tableside.NoObserver" },
  }),
  build({
    ...common,
    entryPoints: ["site_src/static/js/page/index.js"],
    outfile: `${OUT}/page.js`,
  }),
  build({
    ...common,
    entryPoints: globSync("site_src/static/css/**/*.css"),
    outbase: "site_src/static/css",
    outdir: `${OUT}/css`,
  }),
]);

const copy = (from, to) => cpSync(`node_modules/${from}`, `${OUT}/${to}`);
copy("@micropython/micropython-webassembly-pyscript/micropython.wasm", "micropython.wasm");
copy("lucide-static/font/lucide.ttf", "icons.ttf");
copy("lucide-static/font/codepoints.json", "icons.json");
copy("@fontsource/grenze/files/grenze-latin-600-normal.woff2", "display.woff2");
for (const name of [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
]) {
  copy(`pyodide/${name}`, `pyodide/${name}`);
}

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const notices = Object.keys(dependencies)
  .filter((name) => name !== "esbuild")
  .map((name) => {
    const { version, license } = JSON.parse(readFileSync(`node_modules/${name}/package.json`));
    const texts = globSync(`node_modules/${name}/LICEN[CS]E*`).map((file) => readFileSync(file));
    return [`${name} ${version} (${license})`, ...texts].join("\n\n");
  });
writeFileSync(`${OUT}/licences.txt`, notices.join(`\n\n${"-".repeat(72)}\n\n`));
