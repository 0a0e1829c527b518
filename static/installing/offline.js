/** Brings back the page that the offline page stands in for, as soon as the server answers. */

const RETRY_MS = 3000;

async function retry() {
  if (document.hidden) return;
  const home = `${document.documentElement.dataset.root}/`;
  const answer = await fetch(home, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (answer?.ok) location.reload();
}

setInterval(retry, RETRY_MS);
addEventListener("online", retry);
document.querySelector("button")?.addEventListener("click", () => location.reload());
