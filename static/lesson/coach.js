/** Draws the coach, which heads the dock: one idea, what to do about it, and how far the lesson has come. */

/** @import { LessonSession } from "./session.js" */
import { h } from "../shell/core/dom.js";
import { t } from "../shell/core/translate.js";
import { withTerms } from "../shell/help/marking.js";
import { button, icon } from "../shell/ui/controls.js";
import { realGameButtons, wayOut } from "./leaving.js";

// Translators: The title of a lesson's last words.
const READY = t("You are ready");

/** Returns what a screen reader says as a task begins. @param {LessonSession} session */
export function spokenWords({ task, progress }) {
  return task ? `${task.title}. ${task.text} ${task.ask ?? ""}` : `${READY}. ${progress.closing}`;
}

/** Says what to do, or what was wrong with the last try. @param {LessonSession} session */
function instruction({ task, hint }) {
  if (hint) return h("p.ask.missed", { key: hint }, icon("warning"), h("span", hint));
  return task?.ask && h("p.ask", icon("next"), h("span", task.ask));
}

/** @param {LessonSession} session */
function goOn(session) {
  const action = { type: "go_on" };
  // Translators: A button: go on to the next step of a lesson.
  return button(t("Go on"), {
    kind: "primary go-on",
    press: () => session.act(action),
    props: { "aria-busy": session.isUnderWay(action) },
  });
}

/** @param {LessonSession} session */
function words(session) {
  const { task, progress } = session;
  return h(
    "div.lesson-words",
    { key: session.done },
    h("p.idea", withTerms(task?.text ?? progress.closing)),
    instruction(session),
    task ? !task.ask && goOn(session) : realGameButtons(session),
  );
}

/** @param {LessonSession} session */
export function coach(session) {
  const { task, done, progress, isShowing } = session;
  // Translators: How far a lesson has come, as in "3 of 9".
  const step = t("{step} of {steps}", { step: done + 1, steps: progress.tasks });
  return h(
    "div.coach",
    {
      "data-task": isShowing ? null : (task?.id ?? "end"),
      class: { watching: isShowing, reading: !task?.ask },
      style: { "--done": String(done / progress.tasks) },
    },
    h("div.lesson-head", h("h2", task?.title ?? READY), task && h("small", step), leaveLink()),
    !isShowing && words(session),
  );
}

function leaveLink() {
  const label = t("Leave the lesson");
  return h("a.leave", { href: wayOut(), "aria-label": label, title: label }, icon("close"));
}

/** Repeats the instruction in a sheet, which hides the dock. @param {LessonSession} session */
export function coachInSheet(session) {
  const line = !session.isShowing && instruction(session);
  return line && h("div.coach", line);
}
