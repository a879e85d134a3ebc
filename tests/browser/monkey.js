// Seeded random play: taps whatever a player could reach, and now and then types into a field.
export default async ({ taps, seed }) => {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) % limit;
  };
  crypto.getRandomValues = (words) => words.map(() => below(2 ** 16) * 2 ** 16 + below(2 ** 16));
  window.print = () => {};
  // Downloads.
  HTMLAnchorElement.prototype.click = function () {
    if (!this.download) HTMLElement.prototype.click.call(this);
  };
  const texts = ["", "0", "3", "12", "-1", "99999999999", "2d6+1", "Ёжик 🐉", "<b>&'\"", " 7 "];
  const controls = `button:enabled, a[href^="#"], input:not([type=file], [type=hidden]), select,
    textarea, summary`;
  const reachable = (region) =>
    [...document.querySelectorAll(`${region} :is(${controls})`)].filter(
      (control) => control.checkVisibility() && !control.closest("[inert]"),
    );
  const regions = ["#main", "#main", "#main", "#main", "#tray", "#tray", "#nav", "body"];
  const trail = [];
  for (let made = 0; made < taps; ) {
    const found = reachable(regions[below(regions.length)]);
    if (!found.length) continue;
    const control = found[below(found.length)];
    trail.push(`${location.hash} ${control.outerHTML.slice(0, 160)}`);
    if (control.matches("select, textarea, input:not([type=checkbox], [type=radio])")) {
      if (control.options) control.selectedIndex = below(control.options.length);
      else control.value = texts[below(texts.length)];
      for (const type of ["input", "change"]) {
        control.dispatchEvent(new Event(type, { bubbles: true }));
      }
    } else {
      control.click();
    }
    made += 1;
    await new Promise((done) => setTimeout(done));
    const alert = document.getElementById("alert").textContent;
    if (alert.includes("Something went wrong")) return [...trail.slice(-6), alert];
  }
  return [];
};
