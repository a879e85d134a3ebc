// Drawing: Python sends each region's HTML, and it is morphed into the page.
import { Idiomorph } from "idiomorph";

const root = document.documentElement;
const byId = (id) => document.getElementById(id);

let morphing = false;
let keepTyped = false;

/** Morphing can fire `change` half way, which is not the player's doing. */
export const isMorphing = () => morphing;

const callbacks = {
  beforeNodeMorphed(old, fresh) {
    keepTyped = old.defaultValue === fresh.defaultValue;
    return !old.isEqualNode(fresh);
  },
  beforeAttributeUpdated: (name, element) =>
    !(name === "value" && keepTyped && "defaultValue" in element) &&
    !(name === "open" && element.tagName === "DETAILS"),
};

export function draw(id, html, fresh) {
  const region = byId(id);
  const focused = region.contains(document.activeElement);
  morphing = true;
  try {
    if (fresh || !html || !region.firstChild) region.innerHTML = html;
    else Idiomorph.morph(region, html, { morphStyle: "innerHTML", callbacks });
  } finally {
    morphing = false;
  }
  if (focused && document.activeElement === document.body) refocus();
}

let lastInMain = null;
addEventListener("focusin", ({ target }) => {
  if (byId("main").contains(target)) lastInMain = target;
});

// The focused control has gone. Without this, a keyboard user would start again from the top.
function refocus() {
  requestAnimationFrame(() => {
    if (document.activeElement !== document.body) return;
    const inMain = lastInMain?.isConnected && !lastInMain.disabled ? lastInMain : byId("main");
    (byId("panel").firstElementChild ?? inMain).focus({ preventScroll: true });
  });
}

/** Once drawn, so that it forces no extra layout. */
export function focus(selector, scroll) {
  requestAnimationFrame(() => {
    const element = document.querySelector(selector);
    if (scroll) element?.scrollIntoView({ block: "nearest" });
    else element?.focus({ preventScroll: true });
  });
}

export function frame(title, game, waiting) {
  document.title = title;
  root.dataset.game = game;
  byId("main").inert = waiting;
  if (waiting) focus("#panel > *", false);
}

export function arrive() {
  root.dataset.address = location.hash;
  requestAnimationFrame(() => scrollTo(0, 0));
}

export function setTheme(theme) {
  root.dataset.theme = theme === "light" || theme === "dark" ? theme : "auto";
}

export function ready() {
  document.body.hidden = false;
  root.dataset.ready = "";
}

/** Something to read and tap until Python draws. */
export function firstPaint() {
  if ("ready" in root.dataset) return;
  document.body.hidden = false;
  const painted = byId(`first-${location.hash.replace(/^#\/?|\/$/g, "")}`) ?? byId("first-other");
  root.dataset.game = painted.dataset.game;
  for (const region of [...painted.content.children]) {
    byId(region.dataset.region).replaceChildren(...region.childNodes);
  }
}

export function failToStart(error) {
  console.error(error);
  byId("alert").replaceChildren(byId("failed").content.cloneNode(true));
}

/** A panel takes the result's place. The result stays in the page, so it is not announced twice. */
export function cover(covered) {
  byId("result").hidden = covered;
}
