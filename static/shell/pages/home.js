/** The home page: open a room, or find one by its code. */

import { address, messageOf, Refusal, request } from "../api.js";
import { prefer, preferences } from "../preferences.js";
import { showYourTables } from "./your-tables.js";

/** What each button adds to the room's address. @type {Record<string, string>} */
const ENDINGS = { tv: "/tv", bots: "#start", watch: "#start" };

/**
 * @param {HTMLFormElement} form
 * @param {(typed: string, way: string) => Promise<string>} findRoom Gives the room's code. `way` names the button.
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
    const way = event.submitter?.getAttribute("name") ?? "";
    try {
      location.assign(address(`/r/${await findRoom(field.value, way)}${ENDINGS[way] ?? ""}`));
    } catch (refusal) {
      error.textContent = messageOf(refusal);
      const aboutPassword = refusal instanceof Refusal && refusal.code.includes("password");
      (aboutPassword ? form.password : field).focus();
    }
    underWay = false;
  };
  return field;
}

const opening = /** @type {HTMLFormElement} */ (document.getElementById("open"));
const shelf = [.../** @type {NodeListOf<HTMLInputElement>} */ (opening.querySelectorAll("[name=game]"))];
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

const nameField = leadsToRoom(opening, async (typed, way) => {
  const seats = Number(shelf.find(({ checked }) => checked)?.dataset.seats);
  const bots = Array({ bots: seats - 1, watch: seats }[way] ?? 0).fill(way === "watch" ? "hard" : "normal");
  // One click is enough to play against bots.
  const name = way === "bots" ? typed.trim() || "Guest" : ["tv", "watch"].includes(way) ? null : typed;
  const { code } = await request("POST", "/rooms", {
    game: chosenGame(),
    options: linkedOptions(),
    name,
    bots,
    password: new FormData(opening).get("password"),
  });
  // It skips the lobby, and whoever tries a game alone is likely to be new to it.
  if (way === "bots") await request("PATCH", `/rooms/${code}`, { table: { suggestions: true } });
  if (name && typed.trim()) prefer({ name: typed.trim() });
  return code;
});
nameField.value ||= preferences.name;

leadsToRoom(/** @type {HTMLFormElement} */ (document.getElementById("join")), async (typed) => {
  // People paste the whole link here too.
  const code = (/\/r\/([^/?#]+)/.exec(typed)?.[1] ?? typed).replace(/[^\p{L}\p{N}]/gu, "");
  if (!code) throw new Refusal({ code: "unknown_room", message: "Type the code that your host gave you." });
  // A locked room's own page is where a lost seat is asked for.
  await request("GET", `/rooms/${encodeURIComponent(code)}?as=spectator`).catch((error) => {
    if (error.code !== "locked") throw error;
  });
  return encodeURIComponent(code);
});

const titles = Object.fromEntries(shelf.map(({ value, dataset }) => [value, dataset.title ?? value]));
// Also when the Back button brings the page out of the browser's cache.
const listTables = () =>
  showYourTables(/** @type {HTMLElement} */ (document.getElementById("tables")), titles);
addEventListener("pageshow", ({ persisted }) => persisted && listTables());
listTables();
