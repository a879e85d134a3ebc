// Reads outside data and holds it against a schema. Python words whatever is wrong with it.
import { Validator } from "@cfworker/json-schema";
import { parse, stringify } from "smol-toml";

const validators = {};

class Refusal extends Error {
  constructor(reason, detail = {}) {
    super(reason);
    this.reply = { refused: reason, ...detail };
  }
}

/** `source` has `text`, or `file`, the id of a file field. See app/intake for the rest. */
export async function read(source, { bytes, depth, width, schema, slips }) {
  try {
    let text = (await textOf(source, bytes)).replace(/\r\n?/g, "\n");
    if (slips) text = text.replace(new RegExp(slips, "gi"), mended);
    const data = settled(parsed(text, Boolean(slips)), depth, width);
    return { data, ...(schema && (await check(data, schema))) };
  } catch (error) {
    if (error instanceof Refusal) return error.reply;
    throw error;
  }
}

/** Nothing if the data passes. Otherwise the schema, and the places where it may have failed. */
export async function check(data, name) {
  const { schema, validator } = await load(name);
  if (validator.is(data)) return {};
  const { errors } = validator.validate(data);
  // A few from each branch of a union, since only one branch is the one that was meant.
  const taken = {};
  const few = errors.filter(({ keywordLocation }) => {
    const branch = keywordLocation.match(/Of\/\d+/g);
    taken[branch] = (taken[branch] ?? 0) + 1;
    return taken[branch] <= 60;
  });
  const misspelt = few.find(({ keyword }) => keyword === "pattern") ?? few.at(-1);
  const places = [...new Set(few.map((each) => each.instanceLocation)), misspelt.instanceLocation];
  return { schema, paths: places.map(steps) };
}

/** The data as TOML, with its keys in the schema's order. */
export async function toToml(data, name) {
  const { schema, validator } = await load(name);
  const ordered = (value, given) => {
    const node = given.$ref ? validator.resolve(given.$ref) : given;
    if (Array.isArray(value)) return value.map((each) => ordered(each, node.items));
    if (!node.properties) return value;
    const known = Object.entries(node.properties).filter(([key]) => key in value);
    return Object.fromEntries(known.map(([key, inner]) => [key, ordered(value[key], inner)]));
  };
  return stringify(ordered(data, schema));
}

async function load(name) {
  if (!validators[name]) {
    const schema = await (await tableside.asset(name)).json();
    validators[name] = { schema, validator: new Validator(schema) };
  }
  return validators[name];
}

async function textOf({ file: id, text }, limit) {
  const field = id && document.getElementById(id);
  const blob = field ? (field.files[0] ?? new Blob()) : new Blob([text]);
  if (blob.size > limit) {
    if (field) field.value = "";
    throw new Refusal("size");
  }
  const bytes = await blob.arrayBuffer();
  // Otherwise the same file, once mended, could not be chosen again.
  if (field) field.value = "";
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("encoding");
  }
}

// Line ends stay, so that a fault is reported on its own line.
const mended = (all, word, stray) => stray?.replace(/[^\n]+/g, " ") ?? word?.toLowerCase() ?? all;

function parsed(text, mayBeToml) {
  if (!text.trim()) throw new Refusal("empty");
  const isToml = mayBeToml && !text.trimStart().startsWith("{");
  try {
    return isToml ? parse(text) : JSON.parse(text);
  } catch (error) {
    const line = isToml ? error.line : Number(error.message.match(/line (\d+)/)?.[1] ?? 0);
    throw new Refusal(isToml ? "TOML" : "JSON", {
      why: error.message.split("\n")[0].replace("Invalid TOML document: ", "").slice(0, 200),
      line,
      text: text.split("\n", line)[line - 1]?.slice(0, 200) ?? "",
    });
  }
}

// MicroPython corrupts a lone surrogate, and ends a string at a NUL.
const safe = (text) => text.toWellFormed().replaceAll("\0", "\ufffd");

/** The value exactly as Python will receive it, so that the schema judges what is kept. */
function settled(value, depth, width) {
  if (typeof value === "string") return safe(value);
  if (typeof value === "number" && !Number.isSafeInteger(Math.trunc(value))) return `${value}`;
  if (value === null || typeof value !== "object") return value;
  if (typeof value.toJSON === "function") return value.toJSON();
  if (depth === 0) throw new Refusal("depth");
  if (Array.isArray(value)) return value.map((each) => settled(each, depth - 1, width));
  const keys = Object.keys(value);
  if (keys.length > width) throw new Refusal("width");
  return Object.fromEntries(keys.map((key) => [safe(key), settled(value[key], depth - 1, width)]));
}

const steps = (pointer) =>
  pointer
    .split("/")
    .slice(1)
    .map((step) => decodeURIComponent(step).replaceAll("~1", "/").replaceAll("~0", "~"));
