// Answers the page's requests to intake.js, a line of JSON each, with no browser.
import { createInterface } from "node:readline";
import { check, read, toToml } from "../../site_src/static/js/intake.js";

const intake = { check, read, toToml };

let files;
const bytes = (name) => Uint8Array.fromBase64(files[name]);
globalThis.tableside = { asset: async (name) => new Response(bytes(name)) };
globalThis.document = { getElementById: (id) => ({ files: [new Blob([bytes(id)])] }) };

for await (const line of createInterface({ input: process.stdin })) {
  const asked = JSON.parse(line);
  files = { ...files, ...asked.files };
  console.log(JSON.stringify(await intake[asked.name](...JSON.parse(asked.values))));
}
