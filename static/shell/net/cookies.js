/** Checks that the browser keeps cookies before it takes a seat, since a seat is a cookie. */

/** @import { Json } from "../types.js" */
import { t } from "../core/translate.js";
import { Refusal, request } from "./api.js";

const BLOCKED = {
  code: "cookies_blocked",
  message: t(
    "This browser blocks cookies, and needs one to keep your seat. Allow cookies for this site, or open the link in another browser.",
  ),
};

/**
 * Asks the server whether cookies are kept, since `navigator.cookieEnabled` stays true when a browser blocks
 * one site's.
 */
export async function requireCookies() {
  const cameBack = async () => (await request("POST", "/browser")).keeps_cookies;
  if (!((await cameBack()) || (await cameBack()))) throw new Refusal(BLOCKED);
}

/**
 * Makes a request that gives this browser a seat. Every such request goes through here.
 * @param {string} path @param {Json} body
 */
export async function takeSeat(path, body) {
  await requireCookies();
  return request("POST", path, body);
}
