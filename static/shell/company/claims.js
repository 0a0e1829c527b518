/** The table's side of a request for a seat. */

/** @import { LiveSession } from "../live.js" */
import { button, letterTiles, named } from "../controls.js";
import { openSheet } from "../dialogs.js";
import { h, say } from "../dom.js";
import { slip } from "./slip.js";

/** @param {LiveSession} session @param {number} id */
function openClaim(session, id) {
  const find = () => session.latest.claims.find((claim) => claim.id === id);
  /** @param {() => void} close @param {boolean} approve */
  const answer = (close, approve) => async () => {
    if (await session.ask("POST", `/claims/${id}`, { approve })) close();
  };
  const body = () => {
    const { seat, number } = find() ?? {};
    if (seat === undefined || !number) return h("p", "That request has been answered.");
    const name = named(session.latest.seats[seat].name);
    return h(
      "div.claiming",
      seat === session.latest.you
        ? h("p", "Another device asks for your seat. Approve only if it is yours, and shows this number.")
        : h("p", say`Anyone can type a name. Approve only if ${name} tells you this number.`),
      letterTiles("Number", number),
    );
  };
  openSheet({
    kind: "small",
    title: () => "Give the seat back?",
    body,
    foot: (close) =>
      find() &&
      h(
        "div.row",
        button("Refuse", { press: answer(close, false) }),
        button("Approve", { kind: "primary", press: answer(close, true) }),
      ),
  });
}

/** A slip for each that this player has a say in. @param {LiveSession} session */
export function claims(session) {
  const { latest, me, tv } = session;
  return latest.claims.map(({ id, seat, approvals }) => {
    const own = me?.seat === seat;
    if (!tv && !own && (!me || me.latecomer)) return null;
    const whose = own ? "your" : say`${named(latest.seats[seat].name)}’s`;
    if (me && approvals.includes(me.player)) {
      return slip(
        "key",
        say`You approved the request for ${whose} seat. It goes through within a minute, unless someone refuses.`,
        null,
        id,
      );
    }
    const answer = me && button("Answer", { kind: "primary", press: () => openClaim(session, id) });
    return slip("key", say`Someone asks for ${whose} seat.`, answer, id);
  });
}
