/** The home page: open a room, or find one by its code. */

import { address, messageOf, Refusal, request } from "../api.js";
import { prefer, preferences } from "../preferences.js";

/**
 * @param {HTMLFormElement} form
 * @param {(typed: string, tv: boolean) => Promise<string>} findRoom Gives the code of the room to go to.
 */
function leadsToRoom(form, findRoom) {
  const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("typed"));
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

const opening = /** @type {HTMLFormElement} */ (document.getElementById("open"));
const chosenGame = () => new FormData(opening).get("game");

opening.onchange = () => {
  for (const part of opening.querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-for") !== chosenGame());
  }
};

/** What the address sets for the game that it names. */
function linkedOptions() {
  const { linked, preset } = opening.dataset;
  const query = new URLSearchParams(location.search);
  const names = linked === chosenGame() && preset ? preset.split(" ") : [];
  return Object.fromEntries(names.map((name) => [name, query.get(name)]));
}

const nameField = leadsToRoom(opening, async (name, tv) => {
  const room = { game: chosenGame(), options: linkedOptions() };
  const { code } = await request("POST", "/rooms", tv ? room : { ...room, name });
  if (!tv) prefer({ name: name.trim() });
  return code;
});
nameField.value ||= preferences.name;

leadsToRoom(/** @type {HTMLFormElement} */ (document.getElementById("join")), async (typed) => {
  // People paste the whole link here too.
  const code = (/\/r\/([^/?#]+)/.exec(typed)?.[1] ?? typed).replace(/[^\p{L}\p{N}]/gu, "");
  if (!code) throw new Refusal({ code: "unknown_room", message: "Type the code that your host gave you." });
  return (await request("GET", `/rooms/${encodeURIComponent(code)}?as=spectator`)).code;
});
