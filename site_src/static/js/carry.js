// Files, links and QR codes. Python decides what goes into them.
import { correction, generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";

const INSIDE = '<script type="application/json" id="carried">';
const FIRST = ["tableside", "format", "made", "id", "name", "at", "title", "text"];
const LAST = ["packs", "log", "deleted", "pending", "dice"];

const rank = (key) =>
  FIRST.includes(key) ? FIRST.indexOf(key) - FIRST.length : LAST.indexOf(key) + 1;

// MicroPython's dicts keep no order, so a file is given one that a person can read.
function ordered(_, value) {
  if (!value || typeof value !== "object" || Array.isArray(value)) return value;
  const keys = Object.keys(value).sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1));
  return Object.fromEntries(keys.map((key) => [key, value[key]]));
}

function download(name, ending, text, type) {
  const now = new Date();
  const day = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const words = [...name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")].slice(0, 40).join("");
  const file = `tableside-${words}-${day}.${ending}`.replace(/-+/g, "-").toLowerCase();
  const refusal = tableside.call("download", file, text, type);
  if (refusal) throw new Error(refusal.message);
  return file;
}

export const save = (name, data) =>
  download(name, "json", `${JSON.stringify(data, ordered, 2)}\n`, "application/json");

/** The offline file with this data at its end, where the file's own copies leave it out. */
export async function saveInPage(name, data) {
  const page = await tableside.offlineFile();
  const end = page.lastIndexOf("</body>");
  const json = JSON.stringify(data, ordered).replaceAll("<", "\\u003c");
  const text = `${page.slice(0, end)}${INSIDE}${json}</script>${page.slice(end)}`;
  return download(name, "html", text, "text/html");
}

/** Null unless the chosen file is a web page. Then the data inside it, which may be "". */
export async function inChosenPage(id) {
  const field = document.getElementById(id);
  const [file] = field.files;
  if (!file || !/^<!doctype html/i.test(await file.slice(0, 20).text())) return null;
  const text = await file.slice(-20_000_000).text();
  field.value = "";
  const start = text.lastIndexOf(INSIDE);
  return start < 0 ? "" : text.slice(start + INSIDE.length, text.indexOf("<", start + 1));
}

// A code gives its length, so one cut short is told from one that was changed. It ends in a letter,
// as chat programs drop a link's closing punctuation.
async function codeOf(blob) {
  const packed = new Response(blob.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${safe.length}-${safe}z`;
}

/** A link to the first of these versions, and a QR code of the first that fits one. */
export async function pack(start, versions, qrBytes, unpackedBytes) {
  let whole = null;
  for (const [version, data] of versions.entries()) {
    const blob = new Blob([JSON.stringify(data, ordered)]);
    if (blob.size > unpackedBytes) continue;
    const link = start + (await codeOf(blob));
    if (version === 0) whole = link;
    if (new Blob([link]).size <= qrBytes) {
      const code = generate(link, { minCorrectionLevel: correction.L });
      return { link: whole, qr: { version, size: code.size, path: toSvgPath(code) } };
    }
  }
  return { link: whole };
}

export async function unpack(code, limit) {
  // Mail wraps and quotes long lines, and there may be words after the end.
  const [, length, text] = code.replace(/%\w\w|[^\w-]/g, "").match(/^\w+-(\d+)-(.*)/) ?? [];
  if (!length || text.length < Number(length)) return { fault: "short" };
  if (Number(length) > 2 * limit) return { fault: "big" };
  let size = 0;
  const limited = new TransformStream({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > limit) throw new RangeError();
      stream.enqueue(chunk);
    },
  });
  try {
    const binary = atob(text.slice(0, length).replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    const unpacked = inPieces(bytes).pipeThrough(new DecompressionStream("deflate"));
    return { text: await new Response(unpacked.pipeThrough(limited)).text() };
  } catch {
    return { fault: size > limit ? "big" : "damaged" };
  }
}

// Browsers inflate a piece whole, to a thousand times its size, before the limit can stop them.
function inPieces(bytes) {
  let place = 0;
  return new ReadableStream({
    pull(stream) {
      stream.enqueue(bytes.subarray(place, place + 4096));
      place += 4096;
      if (place >= bytes.length) stream.close();
    },
  });
}

export async function share(data) {
  try {
    await navigator.share(data);
  } catch (error) {
    // Closing the sheet is not a failure.
    if (error.name !== "AbortError") throw error;
  }
}
