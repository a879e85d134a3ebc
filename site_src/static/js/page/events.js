// Every event becomes one JSON message for Python. Those that come before it is ready are kept.
import { isMorphing } from "./dom.js";
import { forgetKeys, PREFIX } from "./storage.js";

const waiting = [];
let receive = null;
let busy = false;

// MicroPython corrupts a lone surrogate, and ends a string at a NUL on its way back.
const wellFormed = (_, value) =>
  typeof value === "string" ? value.toWellFormed().replaceAll("\0", "\ufffd") : value;

export function send(message, then) {
  waiting.push([message, then]);
  flush();
}

function flush() {
  if (!receive || busy) return;
  busy = true;
  try {
    while (waiting.length) {
      const [message, then] = waiting.shift();
      const accepted = receive(JSON.stringify(message, wellFormed));
      then?.(accepted);
    }
  } finally {
    busy = false;
  }
}

export function connect(python) {
  receive = python;
  queueMicrotask(flush);
}

function dispatch(element, event, values, then) {
  send({ type: "event", call: element.dataset[event], values }, then);
}

function fieldValue(field) {
  if (field.type === "checkbox") return field.checked;
  // A file stays in the browser: Python is given its field's id, for a module to read it by.
  return field.type === "file" ? field.id : field.value;
}

/** Show what the state now holds, which may differ from what was entered. */
function showSaved(field) {
  if (field.options) for (const option of field.options) option.selected = option.defaultSelected;
  else if (field.type === "checkbox") field.checked = field.defaultChecked;
  else if (field.type !== "file" && field.type !== "radio") field.value = field.defaultValue;
}

// A press leaves a field before it clicks. If the field is refused, the click would wipe the
// message and perhaps the text, so it is dropped.
let refusedInThisPress = false;
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => {
    refusedInThisPress = false;
  });
}

addEventListener("click", (event) => {
  const element = event.target.closest("[data-tap]");
  if (refusedInThisPress) event.preventDefault();
  else if (element) dispatch(element, "tap", {});
  refusedInThisPress = false;
});

addEventListener("input", ({ target }) => {
  if (target.dataset.input) dispatch(target, "input", { value: fieldValue(target) });
});

addEventListener("change", ({ target }) => {
  if (!target.dataset.change || isMorphing()) return;
  // Trimmed here, as MicroPython knows only ASCII spaces.
  const value = target.type === "text" ? target.value.trim() : fieldValue(target);
  dispatch(target, "change", { value }, (accepted) => {
    refusedInThisPress = !accepted;
    if (accepted || target.options || target.type === "checkbox") showSaved(target);
  });
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  const values = Object.fromEntries(new FormData(form, event.submitter));
  values.name &&= values.name.trim();
  dispatch(form, "submit", values, (accepted) => {
    if (!accepted) return;
    if (!("keep" in form.dataset)) HTMLFormElement.prototype.reset.call(form);
    // A phone's keyboard would stay open over the result.
    const typing = document.activeElement.matches("input");
    if (typing && matchMedia("(pointer: coarse)").matches) document.activeElement.blur();
  });
});

addEventListener("keydown", ({ key }) => key === "Escape" && send({ type: "escape" }));

addEventListener("hashchange", () => {
  saveTyping();
  send({ type: "route" });
});

addEventListener("storage", ({ key }) => {
  if (key !== null && !key.startsWith(PREFIX)) return;
  forgetKeys();
  send({ type: "storage", key: key?.slice(PREFIX.length) ?? null });
});

// Text is saved when its field is left, and neither Back nor closing the tab leaves it.
function saveTyping() {
  if (document.activeElement?.dataset.change) document.activeElement.blur();
}

addEventListener("pagehide", saveTyping);

document.addEventListener("visibilitychange", () => {
  if (document.hidden) return saveTyping();
  // A sleeping tab misses storage events.
  forgetKeys();
  send({ type: "storage", key: null });
});
