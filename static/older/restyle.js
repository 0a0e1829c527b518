/** Gives an older browser the style sheets that were rewritten for it, and does the chores that they leave. */

/** @import { Chores } from "./types.js" */
import { Containers } from "./containers.js";
import { updateMark } from "./marks.js";

/** @type {Chores} */
const chores = { measured: [], marks: [] };
const containers = new Containers(update);
const changes = new MutationObserver(update);

function update() {
  for (const mark of chores.marks) if (!mark.inside) updateMark(mark, containers);
  containers.follow([...document.querySelectorAll(chores.measured.join(",") || ":not(*)")]);
  for (const mark of chores.marks) if (mark.inside) updateMark(mark, containers);
  // These changes were our own.
  changes.takeRecords();
}

/** Points a link at its sheet's older twin, and waits until that is in force. @param {HTMLLinkElement} link */
export async function restyle(link) {
  const href = link.href.replace(/(.*\/built)\//, "$1/older/");
  const twin = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  const loaded = new Promise((onload, onerror) => link.replaceWith(Object.assign(twin, { onload, onerror })));
  /** @type {[Chores, unknown]} */
  const [{ measured, marks }] = await Promise.all([
    fetch(`${href}.json`).then((answer) => answer.json()),
    loaded,
  ]);
  chores.measured.push(...measured);
  chores.marks.push(...marks);
  update();
}

changes.observe(document.documentElement, { subtree: true, childList: true, attributes: true });
for (const type of ["resize", "change", "focusin", "focusout"]) addEventListener(type, update);
// A phone's toolbar comes and goes, which `vh` ignores.
if (CSS.supports("height", "1dvh")) document.documentElement.style.setProperty("--dvh", "1dvh");
