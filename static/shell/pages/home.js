/** Starts the home page, where people open a room or find one by its code. */

import { startClub } from "../clubs/open.js";
import { goTo } from "../clubs/visit.js";
import { h, render } from "../core/dom.js";
import { t } from "../core/translate.js";
import { carry, inThisLanguage } from "../device/language-choice.js";
import { introductionHint, prefer, preferences } from "../device/preferences.js";
import { linkThisDevice, openDevices } from "../linking/open.js";
import { isInstalled } from "../linking/this-device.js";
import { address, messageOf, Refusal, request } from "../net/api.js";
import { openBotGame } from "../net/bot-game.js";
import { takeSeat } from "../net/cookies.js";
import { checkIn, offerNotices, openNotices } from "../notices/open.js";
import { openLostTables } from "../seats/recovery.js";
import { button } from "../ui/controls.js";
import { followRemote } from "../ui/remote.js";
import { toast } from "../ui/toasts.js";
import { readPasted } from "./pasted.js";
import { showYourClubs } from "./your-clubs.js";
import { showYourTables } from "./your-tables.js";

/** Gives what each button adds to the room's address. @type {Record<string, string>} */
const ENDINGS = { tv: "/tv", watch: "#start" };
const LONGEST_CODE = 100;

/**
 * @param {HTMLFormElement} form
 * @param {(typed: string, way: string) => Promise<string | undefined>} findPage Gives the path to go to, if any. `way` names the button.
 */
function leadsToRoom(form, findPage) {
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
      const path = await findPage(field.value, way);
      if (path) location.assign(inThisLanguage(address(path)));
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
const chosenGame = () => String(new FormData(opening).get("game"));

function showChosenGame() {
  for (const part of opening.querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-for") !== chosenGame());
  }
}
opening.onchange = showChosenGame;

/** Returns the options that the address sets for the game that it names. */
function linkedOptions() {
  const { linked, preset } = opening.dataset;
  const query = new URLSearchParams(location.search);
  const names = linked === chosenGame() && preset ? preset.split(" ") : [];
  return Object.fromEntries(names.map((name) => [name, query.get(name)]));
}

/** Reads the options that the page offers for the chosen game. Their fields are named `game.option`. */
function pickedOptions() {
  const fields = [...new FormData(opening)].map(([field, value]) => [...field.split("."), value]);
  return Object.fromEntries(fields.flatMap(([game, ...option]) => (game === chosenGame() ? [option] : [])));
}

/** Gives the new room's path. @param {{ name: string | null }} room @param {string} way */
async function openRoom(room, way) {
  const { code } = await (room.name === null ? request("POST", "/rooms", room) : takeSeat("/rooms", room));
  return `/r/${code}${ENDINGS[way] ?? ""}`;
}

const nameField = leadsToRoom(opening, async (typed, way) => {
  const seats = Number(shelf.find(({ checked }) => checked)?.dataset.seats);
  // A first game marks its introduction as seen.
  const isNew = !preferences.hints[introductionHint(chosenGame())];
  const level = way === "watch" ? "hard" : isNew ? "easy" : "normal";
  const bots = Array({ bots: seats - 1, watch: seats }[way] ?? 0).fill(level);
  // One click is enough to play against bots.
  // Translators: The name of a player who typed none. It must be short.
  const name = way === "bots" ? typed.trim() || t("Guest") : ["tv", "watch"].includes(way) ? null : typed;
  const room = {
    game: chosenGame(),
    options: { ...pickedOptions(), ...linkedOptions() },
    name,
    bots,
    password: new FormData(opening).get("password"),
  };
  const path = await (way === "bots" ? openBotGame(room) : openRoom(room, way));
  if (name && typed.trim()) prefer({ name: typed.trim() });
  return path;
});
nameField.value ||= preferences.name;

const joining = /** @type {HTMLFormElement} */ (document.getElementById("join"));
leadsToRoom(joining, async (typed, way) => {
  const { room, rest, page, recovery, device } = readPasted(typed, joining.dataset.alphabet ?? "");
  if (page) return page;
  if (device) return void bringSeats(device);
  if (recovery) return void openLostTables(listTables, recovery);
  if (!room)
    throw new Refusal({ code: "unknown_room", message: t("Type the code that your host gave you.") });
  const code = encodeURIComponent(room.slice(0, LONGEST_CODE));
  // A room that keeps this browser out says so on its own page, which is where a lost seat is got back.
  await request("GET", `/rooms/${code}?as=spectator`).catch((error) => {
    if (!["locked", "removed"].includes(error.code)) throw error;
  });
  return `/r/${code}${ENDINGS[way] ?? rest}`;
});
joining.link.onclick = () => bringSeats();
joining.lost.onclick = () => openLostTables(listTables);

for (const form of [opening, joining]) {
  const filledIn = () => [...new FormData(form)].filter(([name]) => name !== "password");
  for (const [name, value] of carry(form.id, filledIn) ?? []) if (form[name]) form[name].value = value;
}
showChosenGame();

const titles = Object.fromEntries(shelf.map(({ value, dataset }) => [value, dataset.title ?? value]));
const tables = /** @type {HTMLElement} */ (document.getElementById("tables"));
const clubs = /** @type {HTMLElement} */ (document.getElementById("clubs"));
const isKnown = () => !(tables.hidden && clubs.hidden);

async function listTables() {
  const [isAllOver] = await Promise.all([showYourTables(tables, titles), showYourClubs(clubs)]);
  const devices = /** @type {Element} */ (document.getElementById("own-devices"));
  render(devices, deviceButtons());
  // Games that are over wait below, so that the first screen is for starting the next.
  if (Boolean(isAllOver) !== tables.classList.contains("over")) {
    if (tables.classList.toggle("over")) joining.after(tables, devices);
    else opening.before(tables, clubs, devices);
  }
  if (isInstalled || isKnown()) checkIn();
}

function deviceButtons() {
  if (isKnown())
    return [
      button(t("Notices"), { icon: "bell", press: openNotices }),
      button(t("Your devices"), { icon: "phone", press: () => openDevices().then(listTables) }),
    ];
  // An iPhone's installed app starts with none of Safari's cookies.
  return (
    isInstalled && [
      h("p", t("Have you been playing in the browser, or on another device?")),
      button(t("Bring your seats across"), { kind: "primary", icon: "phone", press: () => bringSeats() }),
    ]
  );
}

/** @param {string} [code] */
async function bringSeats(code) {
  if (!(await linkThisDevice(code))) return;
  await listTables();
  if (isInstalled) offerNotices(t("Shall this app tell you when it is your turn?"));
}

/** @type {HTMLElement} */ (document.getElementById("start-club")).onclick = async () => {
  const password = opening.password && { password: opening.password.value };
  const given = { member: nameField.value, game: chosenGame(), ...password };
  const club = await startClub({ path: "/clubs", given });
  if (!club) return;
  prefer({ name: club.members[0].name });
  goTo(`/c/${club.key}`);
};

/** Goes on to a club by its id, which is all that a notice may hold. @param {string} id */
async function findClub(id) {
  history.replaceState(null, "", location.pathname + location.search);
  const yours = await showYourClubs(clubs);
  const club = yours?.find((each) => each.id === id);
  if (club) location.replace(inThisLanguage(address(`/c/${club.key}`)));
  else if (yours) toast(t("This device has no member in that club. Open the club’s own link."), "trouble");
}

/** Acts on a link to a club or one that adds this device, and takes it out of the address and the history. */
function followFragment() {
  if (location.hash.startsWith("#club=")) findClub(location.hash.slice("#club=".length));
  if (!location.hash.startsWith("#link=")) return;
  const code = readPasted(location.hash, "").device ?? location.hash;
  history.replaceState(null, "", location.pathname + location.search);
  bringSeats(code);
}

// Also when the Back button brings the page out of the browser's cache.
addEventListener("pageshow", ({ persisted }) => persisted && listTables());
addEventListener("hashchange", followFragment);
followRemote();
listTables();
followFragment();
