/** Draws the two dice as cubes, and tumbles them. */

/** @import { Playback } from "../../shell/sdk.js" */
import { h, redrawNow, t } from "../../shell/sdk.js";

/** Places each face's pips on a grid numbered 0 to 8. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const FACES = PIPS.map((pips, face) =>
  h(
    "span.face",
    { "data-face": face + 1 },
    pips.map((pip) => h("i", { style: { "grid-area": `${Math.floor(pip / 3) + 1} / ${(pip % 3) + 1}` } })),
  ),
);

/** @param {number[] | null} rolled */
export function dice(rolled) {
  const label = rolled
    ? t("The dice show {first} and {second}", { first: rolled[0], second: rolled[1] })
    : t("The dice, not yet rolled");
  const cubes = (rolled ?? [5, 2]).map((face) =>
    h("span.die", h("span.toss", h("span.cube", { "data-up": face }, FACES))),
  );
  return h("div.dice", { role: "img", "aria-label": label }, cubes);
}

/** @param {Playback} playback @param {number} ms */
export async function tumble(playback, ms) {
  if (!playback.moving) return playback.wait((ms * 2) / 3);
  redrawNow();
  const throws = [...document.querySelectorAll(".centre .toss")].map((die, index) => {
    /** @param {number} left How much of the throw is still to come. @param {number} height */
    const at = (left, height) => ({
      transform: `translate(${left * (260 - index * 90)}%, ${-height}%) rotateX(${left * (index ? 630 : -540)}deg) rotateY(${left * (index ? -450 : 720)}deg)`,
    });
    return playback.animate(
      die,
      [at(1, 190), at(0.55, 0), at(0.3, 45), at(0.1, 0), at(0.03, 8), at(0, 0)],
      ms,
      { easing: "linear" },
    );
  });
  await Promise.all(throws);
}
