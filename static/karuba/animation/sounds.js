/** Makes Karuba's sounds, which are wood, leaves and a small marimba. */

import { noise, tone } from "../../shell/sdk.js";

/** @param {number[]} notes @param {number} gap */
function marimba(notes, gap) {
  for (const [index, note] of notes.entries()) {
    tone(note, { at: index * gap, seconds: 0.45, gain: 0.55 });
    tone(note * 4, { at: index * gap, seconds: 0.08, gain: 0.12 });
  }
}

export const sounds = {
  chosen: () => tone(700, { to: 500, seconds: 0.05, gain: 0.35, type: "triangle" }),
  laid() {
    tone(210, { to: 110, seconds: 0.11, gain: 1.1, type: "triangle" });
    noise(1200, { seconds: 0.04, gain: 0.9 });
  },
  step: () => noise(1900, { seconds: 0.09, gain: 1 }),
  treasure: () => marimba([1319, 1760], 0.07),
  temple: () => marimba([392, 494, 587, 784], 0.11),
  tile: () => noise(3400, { seconds: 0.2, gain: 0.6 }),
  ending: () => marimba([392, 440, 523, 587, 659, 784, 1047], 0.12),
};
