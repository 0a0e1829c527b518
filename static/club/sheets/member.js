/** Opens an organiser's tools for one member. */

/** @import { Summary } from "../types.js" */
import { h } from "../../shell/core/dom.js";
import { isolate } from "../../shell/core/language.js";
import { t, tc, tn } from "../../shell/core/translate.js";
import { showRefusal } from "../../shell/linking/open.js";
import { linkRow } from "../../shell/table/invite.js";
import { DAY } from "../../shell/text/moments.js";
import { button, named, toggle } from "../../shell/ui/controls.js";
import { askFirst, openSheet } from "../../shell/ui/dialogs.js";
import { redraw } from "../../shell/ui/redraw.js";
import { toast } from "../../shell/ui/toasts.js";
import { dropDown } from "../parts.js";
import { call, change, memberOf, presentMembers } from "../state.js";
import { unreachableWarning } from "../tonight/sharing.js";
import { nameOf, plainName } from "../words.js";
import { askToRemove } from "./removing.js";
import { renaming } from "./renaming.js";

/** @param {number} id */
async function letBackIn(id) {
  const way = await call("POST", `/members/${id}/link`).catch(showRefusal);
  if (!way) return;
  const words = tn(
    "Give this to {player} alone. It works once, within {count} day, and shuts their old devices out of the club.",
    "Give this to {player} alone. It works once, within {count} days, and shuts their old devices out of the club.",
    way.seconds / DAY,
    { player: nameOf(id) },
  );
  const qr = h("img.qr", {
    src: `data:image/svg+xml,${encodeURIComponent(way.qr)}`,
    alt: t("QR code of the way back in"),
  });
  openSheet({
    kind: "small",
    title: () => t("Let them back in"),
    body: () =>
      h(
        "div.invite",
        h("div.join-sign", qr, h("div", h("p", words))),
        linkRow(t("The way back in"), way.url),
        unreachableWarning(),
      ),
  });
}

/** Says whether it was done. @param {number} id @param {number} into */
async function merge(id, into) {
  const words = t("{other} gets the games and devices of {player}, whose name goes. This cannot be undone.", {
    player: nameOf(id),
    other: nameOf(into),
  });
  const question = { title: t("Merge these two?"), words, yes: tc("members", "Merge"), no: t("Not now") };
  return (await askFirst(question)) && change("POST", `/members/${id}/merge`, { into });
}

/** Says whether it was done. @param {number} id @param {string} guest */
async function credit(id, guest) {
  const words = t("{player} gets the games and points of the guest {guest}. This cannot be undone.", {
    player: nameOf(id),
    guest: named(guest),
  });
  // Translators: A button: count a guest's games as this member's.
  const question = { title: t("Credit these games?"), words, yes: tc("games", "Credit"), no: t("Not now") };
  return (await askFirst(question)) && change("POST", `/members/${id}/credit`, { guest });
}

/** @param {number} id */
async function eraseName(id) {
  const words = t("The standings then say “A former member”. This cannot be undone.");
  const question = {
    title: t("Take the name off the club’s history"),
    words,
    yes: t("Take it off"),
    no: t("Not now"),
  };
  return (await askFirst(question)) && change("DELETE", `/members/${id}?erase=true`);
}

/**
 * Gives what draws a choice with the button that acts on it.
 * @param {string} label @param {string} verb
 */
function picking(label, verb) {
  let picked = "";
  const choose = (/** @type {string} */ value) => {
    picked = value;
    redraw();
  };
  return (/** @type {[string, string][]} */ choices, /** @type {(value: string) => unknown} */ act) => {
    if (!choices.some(([value]) => value === picked)) picked = "";
    return (
      choices.length > 0 && [
        h("h3", label),
        h(
          "div.picking",
          dropDown(label, [["", t("Choose…")], ...choices], picked, choose),
          button(verb, { why: !picked, press: () => act(picked) }),
        ),
      ]
    );
  };
}

/** @param {number} id */
export function openMemberSheet(id) {
  const rename = renaming(t("Their name"), memberOf(id).name, `/members/${id}`);
  const merging = picking(t("The same person as another member"), tc("members", "Merge"));
  const crediting = picking(t("Played before as a guest"), tc("games", "Credit"));
  /** @type {Summary["guests"]} */
  let guests = [];
  const fetchGuests = async () => {
    guests = (await call("GET", "/standings?season=0").catch(showRefusal))?.guests ?? [];
    redraw();
  };
  const creditGuest = async (/** @type {string} */ guest) => {
    if (!(await credit(id, guest))) return;
    toast(t("The games are credited."));
    fetchGuests();
  };
  fetchGuests();
  openSheet({
    kind: "small",
    title: () => nameOf(id),
    body: (close) => {
      const { organiser, left } = memberOf(id);
      const others = presentMembers().filter((member) => member.id !== id);
      const mergeTool = merging(
        others.map((other) => [String(other.id), plainName(other.id)]),
        async (into) => (await merge(id, Number(into))) && close(),
      );
      if (left) {
        const press = async () => (await eraseName(id)) && close();
        return h(
          "div.menu.club-sheet",
          mergeTool,
          button(t("Take the name off the club’s history"), { press }),
        );
      }
      return h(
        "div.menu.club-sheet",
        rename(),
        toggle(t("Organiser"), organiser, (on) => change("PATCH", `/members/${id}`, { organiser: on })),
        button(t("Let them back in"), {
          icon: "key",
          detail: t("If they have lost every device"),
          press: () => letBackIn(id),
        }),
        crediting(
          guests.map(({ name, games }) => [
            name,
            `${isolate(name)} · ${tn("{count} game", "{count} games", games)}`,
          ]),
          creditGuest,
        ),
        mergeTool,
        button(t("Remove from the club"), {
          icon: "door",
          press: async () => (await askToRemove(id)) && close(),
        }),
      );
    },
  });
}
