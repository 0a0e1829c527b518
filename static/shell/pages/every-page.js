/** Runs first on every page. The scripts that the server makes of a language's phrases import it. */

import "../core/builtins.js";
import "../core/code.js";
import "../device/language-choice.js";
import "../seats/early-join.js";

export { addPhrases } from "../core/translate.js";
