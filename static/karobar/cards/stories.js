/** Holds the Gazette's story for each Headline. */

import { t } from "../../shell/sdk.js";

/** @type {Record<string, string>} */
export const STORIES = {
  // Translators: The Gazette's joke under the Headline "Shipping Boom". Retell it freely.
  "shipping-boom": t(
    "Ships are queuing past the lighthouse, and every crew wants a bed. One harbour master has let his own office.",
  ),
  // Translators: The Gazette's joke under the Headline "Heritage Week". Retell it freely.
  "heritage-week": t(
    "Anything older than its visitors is drawing a crowd. A wall put up last spring has been hastily given a legend.",
  ),
  // Translators: The Gazette's joke under the Headline "Endless Summer". Retell it freely.
  "endless-summer": t(
    "Autumn has been put off again. Deckchairs now change hands for more than the houses behind them.",
  ),
  // Translators: The Gazette's joke under the Headline "Festival Season". Retell it freely.
  "festival-season": t(
    "The drums began on Tuesday and nobody knows how to stop them. Balconies are being let by the elbow.",
  ),
  // Translators: The Gazette's joke under the Headline "Tech IPO". Retell it freely.
  "tech-ipo": t(
    "A firm that has yet to decide what it makes is now worth more than the railways. Its neighbours have noticed.",
  ),
  // Translators: The Gazette's joke under the Headline "World Summit". Retell it freely.
  "world-summit": t(
    "Ninety leaders have met to agree where to meet next. Their interpreters alone have filled eleven hotels.",
  ),
  // Translators: The Gazette's joke under the Headline "Storm Season". Retell it freely.
  "storm-season": t(
    "The promenade was last seen heading inland. Landlords insist that every room now has a sea view.",
  ),
  // Translators: The Gazette's joke under the Headline "Tariff War". Retell it freely.
  "tariff-war": t(
    "A tax on spoons has been answered with a tax on soup. Warehouses stand empty while both sides dig in.",
  ),
  // Translators: The Gazette's joke under the Headline "Market Jitters". Retell it freely.
  "market-jitters": t(
    "A banker was seen to frown at lunch, and by tea the index had fainted. Corner offices are going cheap.",
  ),
  // Translators: The Gazette's joke under the Headline "Ash Cloud". Retell it freely.
  "ash-cloud": t(
    "A volcano that no newsreader can pronounce has closed the skies. Airports are still charging for the seats.",
  ),
  // Translators: The Gazette's joke under the Headline "Fuel Spike". Retell it freely.
  "fuel-spike": t(
    "Jet fuel is now dearer than perfume. Airlines ask passengers to breathe in during take-off.",
  ),
  // Translators: The Gazette's joke under the Headline "Cement Glut". Retell it freely.
  "cement-glut": t(
    "A misplaced zero at the cement works has buried the market. Builders are begged to take it before it rains.",
  ),
  // Translators: The Gazette's joke under the Headline "Rate Hike". Retell it freely.
  "rate-hike": t(
    "The Karobar Bank announces, with deep regret and a new marble lobby, that borrowing is to cost more.",
  ),
  // Translators: The Gazette's joke under the Headline "Heatwave". Retell it freely.
  heatwave: t(
    "Every fan in the world is turning at once. Meter readers report that the little wheels have become a blur.",
  ),
  // Translators: The Gazette's joke under the Headline "Slow News Day". Retell it freely.
  "slow-news-day": t(
    "A snail has crossed the High Street. Our correspondent was there from start to finish.",
  ),
  // Translators: The Gazette's joke under the Headline "All Quiet". Retell it freely.
  "all-quiet": t("Nothing happened anywhere, sources confirm. Experts warn that it could go on for weeks."),
};
