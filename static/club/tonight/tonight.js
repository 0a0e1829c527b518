/** Draws what there is to do tonight: the open tables, opening another, and who is here. */

/** @import { ClubTable, Member } from "../../shell/clubs/types.js" */
import { seatsGivenUp } from "../../shell/clubs/seating.js";
import { h } from "../../shell/core/dom.js";
import { t, tn } from "../../shell/core/translate.js";
import { isOverDays } from "../../shell/days/pace.js";
import { address } from "../../shell/net/api.js";
import { button, icon } from "../../shell/ui/controls.js";
import { openSheet } from "../../shell/ui/dialogs.js";
import { andRedraw } from "../../shell/ui/redraw.js";
import { cover, section } from "../parts.js";
import { club, games, ownMembers, presentMembers } from "../state.js";
import { nameOf, titleOf } from "../words.js";
import { whoIsHere } from "./here.js";
import { noteVisit, openTable, sitAsGuest, sitDown } from "./sitting.js";
import { tableFace } from "./table-card.js";

const AT_FIRST = 3;
let showsAll = false;

/** @param {ClubTable} table */
const isYours = ({ seats }) => seats.some(({ yours }) => yours);
/** @param {ClubTable} table */
const hasRoom = ({ free_seats, locked }) => free_seats > 0 && !locked;
/** @param {ClubTable} table @param {Member} member */
const sitsAt = ({ seats }, { id }) => seats.some(({ member }) => member === id);

/**
 * Says what a tap costs, if it costs a seat.
 * @param {{ code?: string, clock: string }} table @param {number | null} member
 */
function cost(table, member) {
  return seatsGivenUp(club.tables, table, member).length > 0 && t("Gives up your other seat");
}

/** @param {ClubTable} table */
function waysIn(table) {
  const own = ownMembers();
  const link = { href: address(`/r/${table.code}`), onclick: () => noteVisit(table.code) };
  const offer = (/** @type {Member} */ member) =>
    button(own.length > 1 ? t("Sit down as {player}", { player: nameOf(member.id) }) : t("Sit down"), {
      kind: isYours(table) || cost(table, member.id) ? "" : "primary",
      icon: "chair",
      detail: cost(table, member.id),
      press: () => sitDown(table, member),
      props: { key: member.id },
    });
  if (isYours(table)) {
    const others = own.length > 1 && hasRoom(table) ? own.filter((member) => !sitsAt(table, member)) : [];
    return [h("a.button.primary", link, icon("chair"), t("Back to your seat")), others.map(offer)];
  }
  // A member who has been let back in still has their seat on the lost device.
  if (own.length && own.every((member) => sitsAt(table, member)))
    return h("a.button", link, icon("key"), t("Lost your seat?"));
  // Translators: A button: look on at a game without a seat.
  const watch = !table.locked && h("a.button.watching", link, icon("eye"), t("Watch"));
  if (!hasRoom(table)) return watch;
  if (own.length) return own.map(offer);
  const press = () => sitAsGuest(table);
  return button(t("Sit down as a guest"), {
    kind: "primary",
    icon: "chair",
    detail: cost(table, null),
    press,
  });
}

/** Puts tonight's tables first: your own, then those with a seat for you. @param {ClubTable} table */
function rank(table) {
  return (table.live ? 0 : 3) + (isYours(table) ? 0 : hasRoom(table) ? 1 : 2);
}

function openTables() {
  const tables = [...club.tables].sort((one, other) => rank(one) - rank(other));
  const shown = showsAll ? tables : tables.slice(0, AT_FIRST);
  const card = (/** @type {ClubTable} */ table) =>
    h("li.club-table.paper", { key: table.code }, tableFace(table), h("div.ways-in", waysIn(table)));
  return [
    tables.length ? h("ul.club-tables", shown.map(card)) : h("p.no-table", t("No table is open.")),
    shown.length < tables.length &&
      button(t("Show all {count}", { count: tables.length }), { press: andRedraw(() => (showsAll = true)) }),
  ];
}

/** Says why tonight needs another table, if it does. */
function whyAnotherTable() {
  const live = club.tables.filter((table) => table.live);
  const lobbies = live.filter(({ status }) => status === "lobby");
  const here = presentMembers().filter((member) => member.here);
  const standing = here.filter((member) => !live.some((table) => sitsAt(table, member))).length;
  const free = lobbies.filter(hasRoom).reduce((sum, table) => sum + table.free_seats, 0);
  if (!lobbies.length || standing <= free) return null;
  if (!free) return t("Every seat is taken. Open another table, and the rest can join you there.");
  return tn(
    "{count} person here will find no seat. Open another table, and split up.",
    "{count} people here will find no seat. Open another table, and split up.",
    standing - free,
  );
}

/** @param {Member} member */
function chooseGame(member) {
  const offer = (/** @type {(typeof games)[string]} */ { id, title, seats }) =>
    h(
      "button.game-offer",
      { type: "button", onclick: () => openTable(member, id) },
      cover(id),
      h("span", h("b", title), " ", h("small", t("up to {seats}", { seats: seats.max }))),
    );
  openSheet({
    kind: "small",
    title: () => t("Open a table"),
    body: () => h("div.menu", Object.values(games).map(offer)),
  });
}

/**
 * Names the first choice that is not the plain game's, since a lone “Random” would say nothing.
 * @param {string} game @param {Record<string, unknown>} options
 */
function variantOf(game, options) {
  return Object.entries(games[game]?.options ?? {})
    .flatMap(([name, { choices }]) => choices.slice(1).filter(({ value }) => value === options[name]))
    .at(0)?.label;
}

function opening() {
  const [member] = ownMembers();
  if (!member) return null;
  const { game, options } = club.usual;
  const why = whyAnotherTable();
  const isNeeded = why || !club.tables.some((table) => table.live && (hasRoom(table) || isYours(table)));
  const usual = [
    titleOf(game),
    variantOf(game, options),
    isOverDays(club.usual.clock) && t("over days"),
    cost(club.usual, member.id),
  ];
  return [
    why && h("p.hint", { role: "status" }, icon("people"), h("span", why)),
    h(
      "div.opening",
      button(club.tables.some(({ live }) => live) ? t("Open another table") : t("Open a table"), {
        kind: isNeeded ? "primary large" : "",
        detail: usual.filter(Boolean).join(" · "),
        press: () => openTable(member, game),
      }),
      button(t("Another game"), { press: () => chooseGame(member) }),
    ),
  ];
}

export function tonight() {
  // Translators: Heads the tables that a club has open now.
  return section(".tonight.baize.panel", "tonight", t("Tonight"), openTables(), opening(), whoIsHere());
}
