/** Makes Karobar's sounds. */

import { noise, tone } from "../../shell/sdk.js";

export const sounds = {
  dice() {
    for (const at of [0, 0.09, 0.2, 0.28, 0.4, 0.47, 0.53]) {
      noise(1500 + Math.random() * 1400, { at, seconds: 0.05, gain: 2.2 - at * 2.5 });
    }
  },
  step: () => tone(520, { to: 260, seconds: 0.06, gain: 0.5, type: "triangle" }),
  flight: () => noise(700, { seconds: 0.9, gain: 1.2 }),
  approved() {
    tone(1568, { seconds: 0.08, gain: 0.3 });
    tone(2093, { at: 0.08, seconds: 0.14, gain: 0.3 });
    for (const at of [0.2, 0.27, 0.34]) noise(5000, { at, seconds: 0.07, gain: 0.6 });
  },
  paper() {
    noise(3200, { seconds: 0.16, gain: 0.9 });
    noise(4800, { at: 0.08, seconds: 0.2, gain: 0.6 });
  },
  stamp() {
    tone(150, { to: 60, seconds: 0.16, gain: 1.3 });
    noise(900, { seconds: 0.05, gain: 1.2 });
  },
  hammer() {
    for (const at of [0, 0.13]) tone(420, { at, to: 180, seconds: 0.08, gain: 0.9, type: "triangle" });
  },
  good() {
    for (const [index, note] of [523, 659, 784].entries())
      tone(note, { at: index * 0.09, seconds: 0.4, gain: 0.45 });
  },
  bad() {
    for (const [index, note] of [330, 262, 196].entries()) {
      tone(note, { at: index * 0.16, seconds: 0.45, gain: 0.55, type: "triangle" });
    }
  },
  bell() {
    // A bell's overtones are no whole multiples of its note.
    for (const at of [0, 0.55, 1.1]) {
      for (const ratio of [1, 2.02, 2.42, 3.01, 4.53])
        tone(587 * ratio, { at, seconds: 2.4 / ratio, gain: 0.6 / ratio });
    }
  },
};
