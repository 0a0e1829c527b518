/** The Gazette's story under each Headline. @type {Record<string, string>} */
export const STORIES = {
  "shipping-boom":
    "Ships are queuing past the lighthouse, and every crew wants a bed. One harbour master has let his own office.",
  "heritage-week":
    "Anything older than its visitors is drawing a crowd. A wall put up last spring has been hastily given a legend.",
  "endless-summer":
    "Autumn has been put off again. Deckchairs now change hands for more than the houses behind them.",
  "festival-season":
    "The drums began on Tuesday and nobody knows how to stop them. Balconies are being let by the elbow.",
  "tech-ipo":
    "A firm that has yet to decide what it makes is now worth more than the railways. Its neighbours have noticed.",
  "world-summit":
    "Ninety leaders have met to agree where to meet next. Their interpreters alone have filled eleven hotels.",
  "storm-season":
    "The promenade was last seen heading inland. Landlords insist that every room now has a sea view.",
  "tariff-war":
    "A tax on spoons has been answered with a tax on soup. Warehouses stand empty while both sides dig in.",
  "market-jitters":
    "A banker was seen to frown at lunch, and by tea the index had fainted. Corner offices are going cheap.",
  "ash-cloud":
    "A volcano that no newsreader can pronounce has closed the skies. Airports are still charging for the seats.",
  "fuel-spike": "Jet fuel is now dearer than perfume. Airlines ask passengers to breathe in during take-off.",
  "cement-glut":
    "A misplaced zero at the cement works has buried the market. Builders are begged to take it before it rains.",
  "rate-hike":
    "The Karobar Bank announces, with deep regret and a new marble lobby, that borrowing is to cost more.",
  heatwave:
    "Every fan in the world is turning at once. Meter readers report that the little wheels have become a blur.",
  "slow-news-day": "A snail has crossed the High Street. Our correspondent was there from start to finish.",
  "all-quiet": "Nothing happened anywhere, sources confirm. Experts warn that it could go on for weeks.",
};
