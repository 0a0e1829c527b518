/** The paper under the player's thumb: what the table waits for, and the decision if it is theirs. */

/** @import { Table } from "../table.js" */
/** @import { Choice } from "./choices.js" */
import { address } from "../../shared/api.js";
import { button, hint } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { andRedraw } from "../../shared/screen.js";
import { status } from "../status.js";
import { bidding } from "./bid.js";
import { choices } from "./choices.js";

/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "Space", arrowleft: "←", arrowright: "→" };

/** @type {Record<string, string>} */
const HINTS = {
  nudge: "A Nudge moves you one space fewer or more. You have only a few.",
  auction: "Bid what it is worth to you: the winner pays just over the second bid.",
  debt: "Play waits while you raise the money. It is paid as soon as you have it.",
};

/** @param {Table} table @param {Choice} choice */
function choose({ session }, { action, open }) {
  if (action) session.act(action);
  else open?.();
}

/** @param {Table} table @param {string} key */
export function shortcut(table, key) {
  const choice = choices(table).find(({ keys, action }) => action && keys?.includes(key));
  if (choice) return () => choose(table, choice);
  // Space must not scroll the page between one decision and the next.
  return key === " " ? () => {} : undefined;
}

/** @param {Table} table @param {Choice} choice */
function choiceButton(table, choice) {
  const { label, action, open, detail, why, kind, icon, keys: [key] = [] } = choice;
  return button(label, {
    kind,
    icon,
    detail,
    why: !action && !open && (why ?? true),
    shortcut: key && (KEY_NAMES[key] ?? key.toUpperCase()),
    press: () => choose(table, choice),
    props: { key: label, "aria-busy": Boolean(action && table.session.isUnderWay(action)) },
  });
}

/** @param {Table} table */
export function dock(table) {
  const { view, shown, session, you } = table;
  const { question } = view;
  const offered = choices(table);
  const yours = !table.narration && you !== null && shown.waiting_on.includes(you);
  const waitedOn = question?.kind === "auction" ? null : (question?.seat ?? view.current);
  return h(
    "section.dock.paper",
    {
      "aria-label": "Your move",
      "aria-busy": session.underWay.length > 0,
      tabindex: -1,
      "data-keeps-focus": true,
      class: { yours },
    },
    h("p.status", waitedOn !== null && !shown.result && table.piece(waitedOn), h("span", status(table))),
    yours &&
      question &&
      HINTS[question.kind] &&
      hint(question.kind, `${shown.code} ${question.id}`, HINTS[question.kind]),
    offered.length > 0 &&
      h(
        "div.options",
        { "data-count": offered.length, class: { [question?.kind ?? "turn"]: true } },
        offered.map((choice) => choiceButton(table, choice)),
      ),
    question?.kind === "auction" && bidding(table, question),
    shown.result && !session.tv && afterwards(table),
    you === null && !shown.result && !session.tv && h("p.note", "You are watching this game."),
    table.waiting.draw(),
  );
}

/** @param {Table} table */
function afterwards(table) {
  const turnOver = andRedraw(() => (table.reckoningPutAway = !table.reckoningPutAway));
  return h(
    "div.options",
    button(table.reckoningPutAway ? "See the reckoning" : "See the board", { press: turnOver }),
    h("a.button.primary", { href: address("/") }, "New game"),
  );
}
