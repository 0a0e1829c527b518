/** Loads scripts and style sheets by name, from the built files or from the sources, as the page itself does. */

const root = document.documentElement;
/** A browser with these reads the sheets as they are written. `base.css` asks the same. */
const isOlder = !(CSS.supports("selector(&)") && CSS.supports("selector(:has(a))"));

/** @param {string} path Under static/. */
export function importScript(path) {
  return import(`${root.dataset.static}/${path}`);
}

/** @param {HTMLLinkElement[]} links */
async function restyleAll(links) {
  const { restyle } = await import("../../older/restyle.js");
  await Promise.all(links.map(restyle));
}

/** @param {string} path Under static/. */
export async function loadStyles(path) {
  const link = document.createElement("link");
  await new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(link, { rel: "stylesheet", href: `${root.dataset.static}/${path}`, onload, onerror }),
    );
  });
  if (isOlder) await restyleAll([link]);
}

async function styleOlderBrowser() {
  // Only the build rewrites the sheets. Without it, the page says that the browser is too old.
  if (!root.dataset.static?.endsWith("/built")) return root.classList.add("unstyled");
  const links = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("[rel=stylesheet]"));
  // Even after a failure, or nobody could read that the page should be reloaded.
  await restyleAll([...links]).finally(() => root.classList.add("restyled"));
}

/** Whatever measures the page waits for this. */
export const stylesReady = isOlder ? styleOlderBrowser() : null;
