/** Makes a member of a visitor, of someone else on a member's device, or of one who is let back in. */

import { h } from "../../shell/core/dom.js";
import { t } from "../../shell/core/translate.js";
import { pendingFragment } from "../../shell/device/language-choice.js";
import { prefer, preferences } from "../../shell/device/preferences.js";
import { linkThisDevice, showRefusal } from "../../shell/linking/open.js";
import { requireCookies } from "../../shell/net/cookies.js";
import { offerNotices } from "../../shell/notices/open.js";
import { listed } from "../../shell/text/wording.js";
import { button, icon, named } from "../../shell/ui/controls.js";
import { askFirst, openSheet } from "../../shell/ui/dialogs.js";
import { OneFieldForm } from "../../shell/ui/one-field-form.js";
import { redraw } from "../../shell/ui/redraw.js";
import { toast } from "../../shell/ui/toasts.js";
import { pieceChoice, section } from "../parts.js";
import { call, club, games, presentMembers, update } from "../state.js";
import { nameOf } from "../words.js";

const ownName = new OneFieldForm(t("Your name"), preferences.name).carriedAs("joining the club");
let chosenPiece = "";

/** The Back button can bring this page back as it was, before its guest had a name. @param {string} name */
export function offerName(name) {
  ownName.typed = name;
}

export function offerTableNotices() {
  offerNotices(t("Shall this device tell you when the club opens a table?"));
}

/** Gives the piece that was tapped, or else one that the fewest members have. */
function piece() {
  const { game } = club.usual;
  const pieces = games[game]?.pieces.map(({ id }) => id) ?? [];
  const fans = (/** @type {string} */ id) =>
    presentMembers().filter((each) => each.pieces[game] === id).length;
  if (!pieces.includes(chosenPiece)) [chosenPiece] = pieces.sort((one, other) => fans(one) - fans(other));
  return chosenPiece;
}

/** @param {OneFieldForm} form @param {(name: string) => void} joined */
function joinForm(form, joined) {
  const submit = async (/** @type {string} */ name) => {
    await requireCookies();
    await update("POST", "/members", { name, piece: piece() });
    chosenPiece = "";
    toast(t("Welcome to the club, {player}.", { player: named(name.trim()) }));
    joined(name.trim());
  };
  const choose = (/** @type {string} */ id) => {
    chosenPiece = id;
    redraw();
  };
  return [
    pieceChoice(t("Favourite piece"), club.usual.game, piece(), choose),
    form.draw(t("Join the club"), submit),
  ];
}

function explainWayBack() {
  const organisers = presentMembers().filter(({ organiser }) => organiser);
  openSheet({
    kind: "small",
    title: () => t("Already a member?"),
    body: (close) =>
      h(
        "div.menu",
        h("p", t("If you still have the device on which you joined, link this one with it.")),
        button(t("Link this device"), { icon: "phone", press: () => linkThisDevice().then(close) }),
        h("p", t("If you have lost it, ask an organiser to let you back in. Your points are kept.")),
        // Translators: Their names follow. There may be only one.
        h("p", t("Organisers: {players}", { players: listed(organisers.map(({ id }) => nameOf(id))) })),
      ),
  });
}

export function invitationToJoin() {
  const joined = (/** @type {string} */ name) => {
    prefer({ name });
    offerTableNotices();
  };
  return section(
    ".enrolling.paper.panel",
    "joining",
    t("Become a member"),
    joinForm(ownName, joined),
    Boolean(preferences.name && club.games) &&
      h(
        "p.note",
        t("Join on this device and under the same name, and your points as a guest come with you."),
      ),
    h("button.fine", { type: "button", onclick: explainWayBack }, icon("key"), t("Already a member?")),
  );
}

export function addSomeoneElse() {
  const form = new OneFieldForm(t("Their name"), "", {});
  return openSheet({
    kind: "small",
    title: () => t("Someone else on this device"),
    body: (close) =>
      h(
        "div.menu",
        h("p", t("For someone with no phone of their own. They get their own place in the standings.")),
        joinForm(form, close),
      ),
  });
}

/** Uses an organiser's link only once the player has said yes, since it works once. @param {string} key */
export async function offerReturn(key) {
  pendingFragment.set("member", key);
  try {
    const player = named((await call("POST", "/return/preview", { key })).name);
    const question = {
      title: t("Is this you?"),
      words: t(
        "This link is for {player}. It works once, and moves their membership from every other device to this one.",
        { player },
      ),
      yes: t("Yes, that’s me"),
      no: t("Not now"),
      kind: "primary",
    };
    if (await askFirst(question)) {
      await requireCookies();
      await update("POST", "/return", { key });
      toast(t("Welcome back, {player}.", { player }));
      offerTableNotices();
    }
  } catch (error) {
    showRefusal(error);
  }
  pendingFragment.delete("member");
}
