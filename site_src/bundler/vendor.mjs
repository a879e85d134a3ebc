// Gathers all that needs Node into site_src/vendor, so that an installed wheel builds without it.
import { cpSync, globSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const OUT = "site_src/vendor";
const common = {
  bundle: true,
  minify: true,
  charset: "utf8",
  legalComments: "eof",
  logLevel: "error",
  target: ["chrome120", "firefox121", "safari17"],
};

// PyScript's plugins are switched off and never fetched, though it always loads `error`.
const withoutPlugins = {
  name: "without-plugins",
  setup(bundler) {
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
    plugins: [withoutPlugins],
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

const icons = readdirSync("node_modules/lucide-static/icons").map((file) => {
  const svg = readFileSync(`node_modules/lucide-static/icons/${file}`, "utf8");
  const drawing = svg.match(/<svg[^>]*>(.*)<\/svg>/s)[1];
  return [basename(file, ".svg"), drawing.replace(/\s*\n\s*| (?=\/>)/g, "")];
});
writeFileSync(`${OUT}/icons.json`, JSON.stringify(Object.fromEntries(icons)));

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const notices = Object.keys(dependencies)
  .filter((name) => name !== "esbuild")
  .map((name) => {
    const { version, license } = JSON.parse(readFileSync(`node_modules/${name}/package.json`));
    const texts = globSync(`node_modules/${name}/LICEN[CS]E*`).map((file) => readFileSync(file));
    return [`${name} ${version} (${license})`, ...texts].join("\n\n");
  });
writeFileSync(`${OUT}/licences.txt`, notices.join(`\n\n${"-".repeat(72)}\n\n`));
