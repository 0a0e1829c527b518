/** Speaks with the browser's own voice for the page's language. */

import { language, locale } from "../core/language.js";
import { preferences } from "./preferences.js";

const DIRECTION_MARKS = /[\u2066-\u2069]/g;

/**
 * Holds what is being said, since a browser may never report the end of an utterance that nothing holds.
 * @type {{ utterance: SpeechSynthesisUtterance, finish: () => void } | null}
 */
let speaking = null;

// An iPhone lets a page speak only once it has done so from a tap.
addEventListener(
  "click",
  () => preferences.readAloud && findVoice() && speechSynthesis.speak(new SpeechSynthesisUtterance("")),
  { capture: true, once: true },
);

/** Prefers a voice on this device, which works offline and sends the players' names nowhere. */
function findVoice() {
  const tagOf = (/** @type {SpeechSynthesisVoice} */ { lang }) => lang.replaceAll("_", "-");
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    4 * Number(voice.localService) + 2 * Number(voice.default) + Number(tagOf(voice) === locale);
  return (window.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => tagOf(voice).split("-")[0] === language.split("-")[0])
    .sort((one, other) => merit(other) - merit(one))
    .at(0);
}

/**
 * Says whether there is a voice. Asking makes the browser load them, so ask only when one is wanted.
 * @param {() => void} changed Is called when more have loaded.
 */
export function hasVoice(changed) {
  window.speechSynthesis?.addEventListener("voiceschanged", changed);
  return Boolean(findVoice());
}

/** Settles when the words have been said, or cut short. @param {string} words @returns {Promise<void>} */
export async function speak(words) {
  const voice = findVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(words.replace(DIRECTION_MARKS, ""));
  await new Promise((resolve) => {
    const finish = () => resolve(null);
    speaking = { utterance, finish };
    speechSynthesis.speak(
      Object.assign(utterance, { voice, lang: voice.lang, onend: finish, onerror: finish }),
    );
  });
  speaking = null;
}

export function hush() {
  if (!speaking) return;
  speaking.finish();
  speechSynthesis.cancel();
}
