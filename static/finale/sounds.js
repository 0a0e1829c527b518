/** Plays the show's few notes, all from one pentatonic scale so that they never clash. */

import { noise, tone } from "../shell/device/sound.js";

const SCALE = [392, 440, 523, 587, 659, 784, 880, 1047, 1175];

/** Rises as the race goes on. @param {number} share Of the whole race. */
export function stride(share) {
  tone(SCALE[Math.round(share * (SCALE.length - 1))] / 2, { seconds: 0.25, gain: 0.3, type: "triangle" });
}

export function turn() {
  tone(196, { seconds: 1.6, gain: 0.5 });
  tone(587, { at: 0.12, seconds: 1.4, gain: 0.3 });
}

/** Each award rings a step higher. @param {number} index */
export function award(index) {
  noise(2400, { seconds: 0.08, gain: 0.3 });
  tone(SCALE[index], { at: 0.1, seconds: 0.5, gain: 0.35 });
  tone(SCALE[index + 1], { at: 0.22, seconds: 0.8, gain: 0.35 });
}

export function fanfare() {
  for (const [index, note] of [392, 523, 659].entries()) {
    tone(note, { at: index * 0.16, seconds: 0.3, gain: 0.4, type: "triangle" });
  }
  for (const note of [262, 523, 659, 784])
    tone(note, { at: 0.55, seconds: 2.4, gain: 0.25, type: "triangle" });
}
