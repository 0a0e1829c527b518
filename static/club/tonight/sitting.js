/** Opens a table or sits down at one, and goes there. */

/** @import { ClubTable, Member } from "../../shell/clubs/types.js" */
import { giveUp, seatsGivenUp } from "../../shell/clubs/seating.js";
import { goTo, rememberVisit } from "../../shell/clubs/visit.js";
import { h } from "../../shell/core/dom.js";
import { t } from "../../shell/core/translate.js";
import { prefer, preferences } from "../../shell/device/preferences.js";
import { showRefusal } from "../../shell/linking/open.js";
import { randomHex } from "../../shell/net/api.js";
import { takeSeat } from "../../shell/net/cookies.js";
import { openSheet } from "../../shell/ui/dialogs.js";
import { OneFieldForm } from "../../shell/ui/one-field-form.js";
import { club } from "../state.js";
import { offerName } from "./joining.js";

/** Stays true until the page has gone, so that an impatient second tap opens no second table. */
let isLeaving = false;
addEventListener("pageshow", () => (isLeaving = false));

/** @param {string} code */
export function noteVisit(code) {
  rememberVisit({ key: club.key, room: code });
}

/**
 * @param {() => Promise<{ code?: string }>} take
 * @param {{ code?: string, clock: string }} table
 * @param {number | null} member
 */
async function moveTo(take, table, member) {
  if (isLeaving) return;
  isLeaving = true;
  const old = seatsGivenUp(club.tables, table, member);
  try {
    const { code = "" } = await take();
    await giveUp(old);
    noteVisit(code);
    goTo(`/r/${code}`);
  } catch (error) {
    isLeaving = false;
    throw error;
  }
}

/** @param {ClubTable} table @param {string | null} name @param {number | null} member */
function sit(table, name, member) {
  return moveTo(
    () => takeSeat(`/rooms/${table.code}/seats`, { name, entropy: randomHex(16) }),
    table,
    member,
  );
}

/** @param {ClubTable} table @param {Member} member */
export function sitDown(table, { id, name }) {
  sit(table, name, id).catch(showRefusal);
}

/** @param {Member} member @param {string} game */
export function openTable({ id }, game) {
  moveTo(() => takeSeat(`/clubs/${club.key}/tables`, { game, member: id }), club.usual, id).catch(
    showRefusal,
  );
}

/** @param {ClubTable} table */
export function sitAsGuest(table) {
  const form = new OneFieldForm(t("Your name"), preferences.name);
  const submit = (/** @type {string} */ name) => {
    prefer({ name: name.trim() });
    offerName(name.trim());
    return sit(table, name, null);
  };
  openSheet({
    kind: "small",
    title: () => t("Sit down as a guest"),
    body: () =>
      h(
        "div.menu",
        form.draw(t("Take a seat"), submit, "chair"),
        h(
          "p.note",
          t("Join on this device and under the same name, and your points as a guest come with you."),
        ),
      ),
  });
}
