/** Opens the sheet for notices: on and off, quiet hours, a test, and what to do where there can be none. */

import { h } from "../../core/dom.js";
import { locale } from "../../core/language.js";
import { t, tc } from "../../core/translate.js";
/** @import { Json } from "../../types.js" */
import { showRefusal } from "../../linking/open.js";
import { LinkCode } from "../../linking/sheets/link-code.js";
import { callDevice, device } from "../../linking/this-device.js";
import { button, icon, toggle } from "../../ui/controls.js";
import { openSheet } from "../../ui/dialogs.js";
import { redraw } from "../../ui/redraw.js";
import { toast } from "../../ui/toasts.js";
import { hasNotices, obstacle } from "../push.js";
import { ADVICE, installSteps, ntfySteps } from "./other-ways.js";
import { isTurningOn, trouble, turnOff, turnOnNtfy, turnOnPush } from "./switch.js";

const NIGHT = { start: "22:00", end: "08:00" };
const NEVER = { start: "00:00", end: "00:00" };
const HOURS = Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, "0")}:00`);
const TIME = new Intl.DateTimeFormat(locale, { timeStyle: "short", timeZone: "UTC" });

/** Shows the choice at once, and takes it back if it is refused. @param {typeof NIGHT} quiet */
async function setQuiet(quiet) {
  const before = device.quiet;
  device.quiet = quiet;
  redraw();
  await callDevice("PUT", "", { quiet }).catch((error) => {
    device.quiet = before;
    showRefusal(error);
  });
  redraw();
}

/** @param {string} label @param {"start" | "end"} end */
function hourField(label, end) {
  const value = device.quiet[end];
  const onchange = (/** @type {Json} */ event) => setQuiet({ ...device.quiet, [end]: event.target.value });
  const hours = [...new Set([...HOURS, value])]
    .sort()
    .map((time) => h("option", { key: time, value: time }, TIME.format(new Date(`2000-01-01T${time}Z`))));
  return h("label.field", label, h("span.select", h("select", { value, onchange }, hours), icon("down")));
}

function quietHours() {
  const areKept = device.quiet.start !== device.quiet.end;
  return [
    // Translators: The hours in which no notice is sent.
    toggle(t("Quiet hours"), areKept, (on) => setQuiet(on ? NIGHT : NEVER)),
    areKept && [
      h(
        "div.row",
        hourField(tc("time of day", "From"), "start"),
        hourField(tc("time of day", "Until"), "end"),
      ),
      h("p.note", t("Notices wait until these hours are over, on all your devices.")),
    ],
  ];
}

function whileOn() {
  const { ntfy_url, topic } = device;
  return [
    ntfy_url && topic
      ? ntfySteps(ntfy_url, topic)
      : h("p.all-set", { role: "status" }, icon("check"), h("span", t("Notices are on for this device."))),
    quietHours(),
  ];
}

/** @param {LinkCode} link */
function whileOff(link) {
  const why = trouble();
  if (why === "not_installed") return installSteps(link);
  const [reason, remedy] = why ? ADVICE[why] : [];
  const isUpToNtfy = why === "plain_http" && device.ntfy_url;
  return [
    h("p", t("A notice tells you of your turn, an offer, a deadline that is near and the end of a game.")),
    why && h("div.obstacle", { role: "alert" }, h("b", reason), !isUpToNtfy && h("p", remedy)),
    // Translators: ntfy is the name of an app.
    why && device.ntfy_url && h("p", t("The ntfy app can bring them instead.")),
  ];
}

function sendTest() {
  callDevice("POST", "/notices/trial").then(() => toast(t("A test notice is on its way.")), showRefusal);
}

function buttons() {
  if (hasNotices())
    return [
      // Translators: A button: turn notices off.
      button(t("Turn off"), { press: turnOff, props: { key: "off" } }),
      // Translators: A button: send a notice, to see that they arrive.
      button(t("Send a test"), { press: sendTest, props: { key: "test" } }),
    ];
  const hasNtfy = device.ntfy_url && trouble() && trouble() !== "not_installed";
  return [
    // Translators: ntfy is the name of an app.
    hasNtfy && button(t("Use ntfy"), { kind: obstacle() ? "primary" : "", press: turnOnNtfy }),
    !obstacle() &&
      button(t("Turn on"), { kind: "primary", icon: "bell", why: isTurningOn, press: turnOnPush }),
  ];
}

export async function openNoticeSettings() {
  const link = new LinkCode();
  if (obstacle() === "not_installed" && !hasNotices() && !(await link.make())) return;
  // The player may be back from allowing them in the browser's settings.
  addEventListener("focus", redraw);
  await openSheet({
    kind: "small lasting",
    // Translators: Messages that a device shows when Karavan is not open, such as “your turn”.
    title: () => t("Notices"),
    body: () => h("div.explained", hasNotices() ? whileOn() : whileOff(link)),
    foot: () => buttons().some(Boolean) && h("div.row", buttons()),
  });
  removeEventListener("focus", redraw);
  link.stop();
}
