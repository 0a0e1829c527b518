/** Gives the open sheet that is in front of any others. */
export function frontSheet() {
  return /** @type {HTMLDialogElement | undefined} */ ([...document.querySelectorAll("dialog[open]")].at(-1));
}
