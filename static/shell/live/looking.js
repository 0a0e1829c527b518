/** Tracks whether anyone is looking at the page. The server sends notices, and moves, only for those who are not. */

const UNTOUCHED_MS = 5 * 60 * 1000;

export class Looking {
  now = !document.hidden;
  #timer = 0;

  /** @param {(looking: boolean) => void} changed */
  constructor(changed) {
    this.changed = changed;
    const stir = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#set(false), UNTOUCHED_MS);
      this.#set(!document.hidden);
    };
    // A screen reader's press is a click with no pointer or key.
    for (const type of ["visibilitychange", "pointerdown", "pointermove", "click", "keydown", "wheel"])
      document.addEventListener(type, stir, { capture: true, passive: true });
    stir();
  }

  /** @param {boolean} looking */
  #set(looking) {
    if (looking === this.now) return;
    this.now = looking;
    this.changed(looking);
  }
}
