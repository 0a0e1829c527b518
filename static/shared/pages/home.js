/** The home page: open a room, or find one by its code. */

import { address, messageOf, Refusal, request } from "../api.js";
import { prefer, preferences } from "../preferences.js";

/**
 * @param {HTMLFormElement} form
 * @param {(typed: string, tv: boolean) => Promise<string>} findRoom Gives the code of the room to go to.
 */
function leadsToRoom(form, findRoom) {
  const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const error = /** @type {Element} */ (form.querySelector(".error"));
  let underWay = false;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (underWay) return;
    underWay = true;
    error.textContent = "";
    const tv = event.submitter?.getAttribute("name") === "tv";
    try {
      location.assign(address(`/r/${await findRoom(field.value, tv)}${tv ? "/tv" : ""}`));
    } catch (refusal) {
      error.textContent = messageOf(refusal);
      field.focus();
    }
    underWay = false;
  };
  return field;
}

for (const form of document.forms) {
  const { game } = form.dataset;
  if (!game) continue;
  const field = leadsToRoom(form, async (name, tv) => {
    const { code } = await request("POST", "/rooms", tv ? { game } : { game, name });
    if (!tv) prefer({ name: name.trim() });
    return code;
  });
  field.value ||= preferences.name;
}

leadsToRoom(/** @type {HTMLFormElement} */ (document.getElementById("join")), async (typed) => {
  // People paste the whole link here too.
  const code = (/\/r\/([^/?#]+)/.exec(typed)?.[1] ?? typed).replace(/[^\p{L}\p{N}]/gu, "");
  if (!code) throw new Refusal({ code: "unknown_room", message: "Type the code that your host gave you." });
  return (await request("GET", `/rooms/${encodeURIComponent(code)}?as=spectator`)).code;
});
