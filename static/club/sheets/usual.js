/** Opens the sheet in which an organiser sets up the table that a member opens with one tap. */

/** @import { Json } from "../../shell/types.js" */
import { h } from "../../shell/core/dom.js";
import { t } from "../../shell/core/translate.js";
import { DAY_CLOCKS, isOverDays } from "../../shell/days/pace.js";
import { CLOCKS } from "../../shell/room/settings.js";
import { choiceGroup, toggle } from "../../shell/ui/controls.js";
import { openSheet } from "../../shell/ui/dialogs.js";
import { gameChoice } from "../parts.js";
import { change, club, games } from "../state.js";

/** @param {Json} changes */
const set = (changes) => change("PATCH", "", changes);

/** @param {typeof CLOCKS} choices */
function labelled(choices) {
  return choices.map(({ value, label, detail }) => ({
    value,
    label: [h("b", label), " ", h("small", detail)],
  }));
}

function body() {
  const { game, options, clock } = club.usual;
  const clocks = isOverDays(clock) ? DAY_CLOCKS : CLOCKS;
  return h(
    "div.menu.club-sheet",
    gameChoice(t("Game"), game, (id) => set({ game: id })),
    Object.entries(games[game]?.options ?? {}).map(
      ([name, { label, choices }]) =>
        name in options &&
        choiceGroup(label, labelled(choices), options[name], (value) => set({ options: { [name]: value } })),
    ),
    choiceGroup(t("Clock"), labelled(clocks), clock, (value) => set({ clock: value })),
    toggle(t("Play over days"), isOverDays(clock), (on) => set({ clock: on ? DAY_CLOCKS[0].value : "off" })),
  );
}

export function openUsualGame() {
  openSheet({ title: () => t("The usual game"), body });
}
