/** Reloads a page whose server has been upgraded under it, at a moment when that costs the player nothing. */

/** @import { Session } from "../table/session.js" */
import { address } from "../net/api.js";
import { isSheetOpen } from "../ui/dialogs.js";

const LOOK_MS = 500;
const HANDS_OFF_MS = 2000;

/** Reads the version of the scripts from a fresh page, or returns undefined if the server does not answer. */
async function serversVersion() {
  const answer = await fetch(address("/"), { cache: "no-store" }).catch(() => null);
  const page = answer?.ok ? await answer.text().catch(() => "") : "";
  return new DOMParser().parseFromString(page, "text/html").documentElement.dataset.version;
}

/**
 * Says whether text is typed on the page, which a reload would lose. What is typed in a closed sheet is kept.
 */
function hasTyping() {
  return [...document.querySelectorAll("input")].some(
    ({ type, readOnly, value }) => type === "text" && !readOnly && value !== "",
  );
}

/** @param {Session} session */
export function reloadWhenUpgraded(session) {
  // Each reconnection brings a snapshot. The first is from the server that sent the page.
  let checkedAt = 1;
  let isOutdated = false;
  let touchedAt = 0;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => (touchedAt = performance.now()), { capture: true });
  }
  const isQuiet = () =>
    performance.now() - touchedAt > HANDS_OFF_MS &&
    !(isSheetOpen() || hasTyping() || session.playback.playing || session.underWay.length);

  const timer = setInterval(async () => {
    if (!session.connected) return;
    if (isOutdated && isQuiet()) {
      clearInterval(timer);
      location.reload();
    } else if (checkedAt < session.snapshots) {
      checkedAt = session.snapshots;
      const version = await serversVersion();
      if (version) isOutdated = version !== document.documentElement.dataset.version;
      else checkedAt = 1;
    }
  }, LOOK_MS);
}
