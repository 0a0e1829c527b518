/** Opens an introduction in a sheet, to be paged through by tap, swipe or arrow key. */

/** @import { LiveSession } from "../../live/live-session.js" */
/** @import { Chapter } from "../../types.js" */
import { h } from "../../core/dom.js";
import { isRightToLeft } from "../../core/language.js";
import { t, tc } from "../../core/translate.js";
import { inThisLanguage } from "../../device/language-choice.js";
import { address } from "../../net/api.js";
import { button, icon, iconButton } from "../../ui/controls.js";
import { openSheet } from "../../ui/dialogs.js";
import { redraw } from "../../ui/redraw.js";
import { announce } from "../../ui/toasts.js";
import { dots, page } from "./page.js";

const SWIPE_PX = 40;
const RIGHTWARD = isRightToLeft ? -1 : 1;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -RIGHTWARD, ArrowRight: RIGHTWARD };

/** A lesson leaves the table, so it is offered only where nobody would be kept waiting. @param {LiveSession} session */
function lessonLink({ info, code, latest, me, days }) {
  const hasCompany = latest.seats.some((seat) => !seat.bot && seat !== me);
  const isTimed = latest.table.clock !== "off";
  const holdsUp = me && latest.status === "playing" && !days.isOn && (hasCompany || isTimed);
  if (!info.lesson || holdsUp) return null;
  const href = inThisLanguage(address(`/learn/${info.id}?room=${code}`));
  return h("a.button", { href }, t("Learn in five minutes"));
}

/** @param {LiveSession} session @param {Chapter[]} pages */
export async function openPager(session, pages) {
  const [last, wasInLobby] = [pages.length - 1, session.shown.status === "lobby"];
  let [at, pressedAt] = [0, 0];
  /** @param {number} by */
  const turn = (by) => {
    if (!pages[at + by]) return;
    at += by;
    announce([pages[at].title, ". ", pages[at].body]);
    redraw();
  };
  const onkeydown = (/** @type {KeyboardEvent} */ { key, altKey, metaKey }) => {
    if (key in ARROWS && !altKey && !metaKey) turn(ARROWS[key]);
  };
  const gestures = {
    onpointerdown: (/** @type {PointerEvent} */ { clientX }) => {
      pressedAt = clientX;
    },
    onpointerup: (/** @type {PointerEvent} */ { clientX, button: pressed }) => {
      const pulled = (pressedAt - clientX) * RIGHTWARD;
      if (pressed === 0) turn(pulled < -SWIPE_PX ? -1 : 1);
    },
  };
  const news = () =>
    wasInLobby &&
    session.shown.status === "playing" &&
    h("p.hint", icon("play"), h("b", t("The game has started. You can finish reading.")));
  addEventListener("keydown", onkeydown);
  await openSheet({
    kind: "introduction lasting",
    title: () => t("{game} in a minute", { game: session.info.title }),
    body: () => [h("div", { role: "status" }, news()), h("div.pager", gestures, page(pages, at))],
    foot: (close) =>
      h(
        "div.page-turner",
        iconButton("back", t("Previous page"), () => turn(-1), { "aria-disabled": at === 0 }),
        (at === last && lessonLink(session)) || dots(pages, at),
        at === last
          ? button(t("Done"), { kind: "primary", press: close })
          : button(tc("page", "Next"), { kind: "primary", repeats: true, press: () => turn(1) }),
      ),
  });
  removeEventListener("keydown", onkeydown);
}
