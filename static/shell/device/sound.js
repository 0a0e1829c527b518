/** Makes quiet sounds on the spot with Web Audio. */

import { prefer, preferences } from "./preferences.js";

const VOLUME = 0.22;

/** @type {AudioContext | undefined} */
let audio;
let mutedByDefault = false;
let unlocked = false;

// Browsers, and the iPhone above all, let sound start only from a tap or a key.
for (const gesture of ["click", "touchend", "keydown"]) {
  addEventListener(gesture, unlock, { capture: true });
}

// Making it takes long enough to hold up the first tap, so that tap only has to start it.
setTimeout(() => {
  if (!isMuted() && "AudioContext" in window) audio ??= new AudioContext();
});

function unlock() {
  if (isMuted() || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  unlocked = true;
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function isMuted() {
  return preferences.muted ?? mutedByDefault;
}

/** Says whether sound is wanted but still waits for its first tap. */
export function isLocked() {
  return !isMuted() && !unlocked;
}

/** @param {boolean} muted */
export function setMuted(muted) {
  prefer({ muted });
  unlock();
}

/**
 * Notes whether a TV is in the room, where six phones chiming along would be too much.
 * @param {boolean} present
 */
export function noteTelevision(present) {
  mutedByDefault = present && matchMedia("(pointer: coarse), (max-width: 700px)").matches;
}

/**
 * @param {(context: AudioContext, start: number) => [AudioScheduledSourceNode, AudioNode]} build
 * @param {{ at?: number, seconds: number, gain?: number }} shape
 */
function sound(build, { at = 0, seconds, gain = 1 }) {
  if (isMuted() || audio?.state !== "running") return;
  const start = audio.currentTime + at;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(gain * VOLUME, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  const [source, output] = build(audio, start);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

/**
 * Plays a struck note, which may slide to another.
 * @param {number} frequency
 * @param {{ at?: number, seconds: number, gain?: number, type?: OscillatorType, to?: number }} shape
 */
export function tone(frequency, shape) {
  sound((context, start) => {
    const oscillator = new OscillatorNode(context, { frequency, type: shape.type ?? "sine" });
    if (shape.to) {
      oscillator.frequency.setValueAtTime(frequency, start);
      oscillator.frequency.exponentialRampToValueAtTime(shape.to, start + shape.seconds);
    }
    return [oscillator, oscillator];
  }, shape);
}

/**
 * Plays a burst of noise around a frequency: a click, a knock or a rustle.
 * @param {number} frequency
 * @param {{ at?: number, seconds: number, gain?: number }} shape
 */
export function noise(frequency, shape) {
  sound((context) => {
    const { sampleRate } = context;
    const buffer = new AudioBuffer({ length: Math.ceil(sampleRate * shape.seconds), sampleRate });
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
      0,
    );
    const source = new AudioBufferSourceNode(context, { buffer });
    return [source, source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 1.5 }))];
  }, shape);
}
