/** Keeps a page's unfinished work through a reload. */

/**
 * Returns a map of plain data that is saved for this tab and room as the page goes, and read again when it
 * comes back.
 * @template Key, Value
 * @param {string} name
 * @returns {Map<Key, Value>}
 */
export function keptInTab(name) {
  const [key, kept] = [`${name} ${document.body.dataset.code}`, new Map()];
  try {
    for (const [each, value] of JSON.parse(sessionStorage.getItem(key) ?? "[]")) kept.set(each, value);
    const save = () => sessionStorage.setItem(key, JSON.stringify([...kept]));
    addEventListener("pagehide", save);
    // A phone can discard a hidden page with no `pagehide`.
    document.addEventListener("visibilitychange", save);
  } catch {
    // Storage can be switched off; it then lasts until the page is reloaded.
  }
  return kept;
}
