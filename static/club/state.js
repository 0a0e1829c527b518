/** Holds the club as the server last showed it, and changes it. */

/** @import { GameInfo, Json } from "../shell/types.js" */
/** @import { Club, Member } from "../shell/clubs/types.js" */
import { showRefusal } from "../shell/linking/open.js";
import { address, request } from "../shell/net/api.js";
import { redrawInPlace } from "./in-place.js";

/** Has only its `id` and `key` until the first answer. */
export const club = /** @type {Club} */ ({ id: document.body.dataset.club, key: document.body.dataset.key });
/** @type {Record<string, GameInfo>} */
export const games = {};

let answers = 0;

/** Sends `change` after each answer that is shown. */
export const news = new EventTarget();

/** @param {string} method @param {string} path @param {Json} [body] */
export function call(method, path, body) {
  return request(method, `/clubs/${club.key}${path}`, body);
}

/** @param {string} key */
export function moveTo(key) {
  if (key === club.key) return;
  club.key = key;
  const ending = "tv" in document.body.dataset ? "/tv" : "";
  history.replaceState(null, "", address(`/c/${key}${ending}`) + location.search);
}

/**
 * Calls one of the routes that answer with the club, and shows that.
 * @param {string} method @param {string} path @param {Json} [body]
 */
export async function update(method, path, body) {
  const before = answers;
  const answer = await call(method, path, body);
  // A slow poll must not undo a change that overtook it.
  if (answers > before && answer.version < club.version) return;
  answers++;
  moveTo(answer.key);
  redrawInPlace(() => Object.assign(club, answer));
  news.dispatchEvent(new Event("change"));
}

/**
 * Makes a change, shows any refusal, and says whether it went through.
 * @param {string} method @param {string} path @param {Json} [body]
 */
export function change(method, path, body) {
  return update(method, path, body).then(
    () => true,
    (error) => {
      showRefusal(error);
      // A switch or a radio button has shown the change already.
      redrawInPlace(() => {});
      return false;
    },
  );
}

/**
 * Gives a stranger for an id that the results have and the club has not, as just after a merge.
 * @param {number | null} id @returns {Member}
 */
export function memberOf(id) {
  const stranger = { id: id ?? 0, name: null, pieces: {}, organiser: false, left: true, here: false };
  return club.members.find((member) => member.id === id) ?? stranger;
}

export function presentMembers() {
  return club.members.filter(({ left }) => !left);
}

/** Lists the members on this device. A visitor has none. */
export function ownMembers() {
  return club.you.map(({ id }) => memberOf(id));
}

/** @param {number | null} id */
export function isOwn(id) {
  return club.you.some((own) => own.id === id);
}

export function isOrganiser() {
  return ownMembers().some(({ organiser }) => organiser);
}
