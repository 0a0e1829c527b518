/** Makes Karmaka's sounds, which are cards and singing bowls. */

import { noise, tone } from "../../shell/sdk.js";

/** Plays two notes a hair apart, which beat against each other. @param {number} note @param {number} [at] */
function bowl(note, at = 0) {
  for (const ratio of [1, 1.006]) tone(note * ratio, { at, seconds: 2, gain: 0.3 });
  tone(note * 2.7, { at, seconds: 0.7, gain: 0.1 });
}

export const sounds = {
  card: () => noise(3600, { seconds: 0.11, gain: 0.8 }),
  shuffle() {
    for (let flick = 0; flick < 8; flick++) noise(3000, { at: flick * 0.05, seconds: 0.05, gain: 0.7 });
  },
  ability: () => tone(440, { to: 880, seconds: 0.5, gain: 0.35 }),
  aim: () => tone(330, { seconds: 0.2, gain: 0.45, type: "triangle" }),
  refusal: () => tone(294, { to: 220, seconds: 0.25, gain: 0.35 }),
  death: () => bowl(147),
  ring: () => bowl(880),
  climb() {
    for (const [index, note] of [294, 392, 440, 587].entries()) bowl(note, index * 0.16);
  },
};
