/** After a game: the same island and tiles once more, or as a challenge for a friend. */

/** @import { Table } from "./table.js" */
import { address, messageOf, randomHex, request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { openSheet } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { linkRow } from "../shell/invite.js";
import { toast } from "../shell/notices.js";

/** @param {Table} table @param {number} seat */
async function playAgain(table, seat) {
  const options = { challenge: table.view.challenge };
  const { code } = await request("POST", "/rooms", { game: "karuba", name: table.nameOf(seat), options });
  await request("POST", `/rooms/${code}/start`, { entropy: randomHex(16) });
  location.assign(address(`/r/${code}`));
}

/** @param {Table} table */
async function challengeFriend({ session, view }) {
  const { links } = await session.call("GET", "/invite");
  const link = new URL(`../?game=karuba&challenge=${view.challenge}`, links[0].url).href;
  const best = Math.max(...view.islands.map(({ score }) => score));
  const words = `Whoever opens this link gets the same explorers, temples and order of tiles, with ${best} to beat.`;
  openSheet({
    kind: "small",
    title: () => "Challenge a friend",
    body: () => h("div.invite", h("p", words), linkRow("Challenge link", link)),
  });
}

/** @param {Table} table */
export function againButtons(table) {
  const { you } = table;
  if (you === null) return [];
  /** @param {() => Promise<void>} errand */
  const press = (errand) => () => errand().catch((error) => toast(messageOf(error), "trouble"));
  return [
    button(table.view.islands.length > 1 ? "Try it again alone" : "Same island again", {
      press: press(() => playAgain(table, you)),
    }),
    button("Challenge a friend", { press: press(() => challengeFriend(table)) }),
  ];
}
