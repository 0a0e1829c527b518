/** Names the things of each colour in full, since in many languages a colour changes with its noun and case. */

import { t, tc } from "../../shell/sdk.js";

/** @type {Record<string, string>} */
export const COLOUR = {
  blue: tc("colour", "blue"),
  brown: tc("colour", "brown"),
  purple: tc("colour", "purple"),
  yellow: tc("colour", "yellow"),
};

/** @type {Record<string, string>} */
export const EXPLORER = {
  // Translators: For a screen reader. This and the next three stand alone, as the name of a piece.
  blue: t("blue explorer"),
  brown: t("brown explorer"),
  purple: t("purple explorer"),
  yellow: t("yellow explorer"),
};

/** @type {Record<string, string>} */
export const EXPLORER_AS_SUBJECT = {
  // Translators: This and the next three are the subject in such as "{explorer} has reached its temple."
  blue: tc("explorer as subject", "The blue explorer"),
  brown: tc("explorer as subject", "The brown explorer"),
  purple: tc("explorer as subject", "The purple explorer"),
  yellow: tc("explorer as subject", "The yellow explorer"),
};

/** @type {Record<string, string>} */
export const EXPLORER_AS_OBJECT = {
  // Translators: This and the next three are short for "the blue explorer" and so on, in such as
  // "Walk {explorer} to {cell}". They are never the subject: give the form that goes before a postposition.
  blue: tc("explorer as object", "blue"),
  brown: tc("explorer as object", "brown"),
  purple: tc("explorer as object", "purple"),
  yellow: tc("explorer as object", "yellow"),
};

/** @type {Record<string, string>} */
export const TEMPLE = {
  // Translators: For a screen reader. This and the next three stand alone, as the name of a square.
  blue: t("blue temple"),
  brown: t("brown temple"),
  purple: t("purple temple"),
  yellow: t("yellow temple"),
};

/** @type {Record<string, string>} */
export const TEMPLE_AS_HEADING = {
  // Translators: This and the next three are headings.
  blue: t("The blue temple"),
  brown: t("The brown temple"),
  purple: t("The purple temple"),
  yellow: t("The yellow temple"),
};

/** @type {Record<string, string>} */
export const ARTIFACT = {
  // Translators: For a screen reader. This and the next three name a temple's prize, and its value follows.
  blue: t("blue artifact"),
  brown: t("brown artifact"),
  purple: t("purple artifact"),
  yellow: t("yellow artifact"),
};

/** @type {Record<string, string>} */
export const ARTIFACT_AS_OBJECT = {
  // Translators: This and the next three are the object in "{player} won {artifact} worth {points}."
  blue: t("the blue artifact"),
  brown: t("the brown artifact"),
  purple: t("the purple artifact"),
  yellow: t("the yellow artifact"),
};
