/** Words the levels at which bots play. */

import { t, tc } from "../core/translate.js";
import { capitalised } from "../text/wording.js";

/** @type {Record<string, { level: string, bot: string }>} */
const LEVELS = {
  easy: { level: tc("bot level", "Easy"), bot: t("Easy bot") },
  normal: { level: tc("bot level", "Normal"), bot: t("Normal bot") },
  hard: { level: tc("bot level", "Hard"), bot: t("Hard bot") },
  // Translators: The bot makes its moves by chance.
  random: { level: tc("bot level", "Random"), bot: t("Random bot") },
};

/** Names a level, and a bot that plays at it. A level that a game adds goes by its id. @param {string} id */
export function levelWords(id) {
  const level = capitalised(id);
  // Translators: The level is an English word, such as “Expert”.
  return LEVELS[id] ?? { level, bot: t("{level} bot", { level }) };
}
