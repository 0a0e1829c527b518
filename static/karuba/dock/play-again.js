/** Offers the same island and tiles after a game, to play again or to send to a friend as a challenge. */

/** @import { Table } from "../table.js" */
import {
  address,
  addressQuestion,
  button,
  fetchLinks,
  h,
  inThisLanguage,
  link,
  linkRow,
  messageOf,
  OneFieldForm,
  openSheet,
  Refusal,
  randomHex,
  request,
  t,
  tc,
  toast,
} from "../../shell/sdk.js";

/** @param {Table} table @param {number} seat @param {string} [password] */
async function openSoloRoom(table, seat, password) {
  const room = { game: "karuba", name: table.nameOf(seat), options: { challenge: table.view.challenge } };
  const { code } = await request("POST", "/rooms", { ...room, password });
  await request("POST", `/rooms/${code}/start`, { entropy: randomHex(16) });
  location.assign(inThisLanguage(address(`/r/${code}`)));
}

/** @param {Table} table @param {number} seat */
async function playAgain(table, seat) {
  try {
    await openSoloRoom(table, seat);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "password_needed")) throw error;
    const form = new OneFieldForm(t("This server’s password"), "", {
      type: "password",
      autocomplete: "current-password",
    });
    openSheet({
      kind: "small",
      title: () => t("Play it again"),
      body: () =>
        h(
          "div.menu",
          h("p", t("That opens a new room, which on this server takes a password.")),
          form.draw(tc("start a game", "Play"), (password) => openSoloRoom(table, seat, password)),
        ),
    });
  }
}

/** @param {Table} table */
async function challengeFriend({ session, view }) {
  await fetchLinks(session);
  const best = Math.max(...view.islands.map(({ score }) => score));
  const words = t(
    "Whoever opens this link gets the same explorers, temples and order of tiles, with {score} to beat.",
    { score: best },
  );
  const url = () => new URL(`../?game=karuba&challenge=${view.challenge}`, link(session)?.url).href;
  openSheet({
    kind: "small",
    title: () => t("Challenge a friend"),
    body: () => h("div.invite", h("p", words), linkRow(t("Challenge link"), url()), addressQuestion(session)),
  });
}

/** @param {Table} table */
export function againButtons(table) {
  const { you } = table;
  if (you === null) return [];
  /** @param {() => Promise<void>} task */
  const press = (task) => () => task().catch((error) => toast(messageOf(error), "trouble"));
  return [
    button(table.view.islands.length > 1 ? t("Try it again alone") : t("Same island again"), {
      press: press(() => playAgain(table, you)),
    }),
    button(t("Challenge a friend"), { press: press(() => challengeFriend(table)) }),
  ];
}
