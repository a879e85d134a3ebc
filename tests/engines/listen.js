// Runs before the page's own script and keeps its errors, since WebKit gives a driver no console.
{
  const keep = (text) => {
    window.name += `${text}\n`;
  };
  const log = console.error;
  console.error = (...said) => {
    keep(said.join(" "));
    log(...said);
  };
  const failed = ({ message, target }) => keep(message ?? `${target.src ?? target.href} failed`);
  addEventListener("error", failed, true);
  addEventListener("unhandledrejection", ({ reason }) => keep(reason));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => keep(`${blockedURI} refused`));
}
