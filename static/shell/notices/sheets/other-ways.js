/** Says why a device has no notices, and leads the player to them by ntfy or by installing the app. */

import { h } from "../../core/dom.js";
import { t, tc } from "../../core/translate.js";
/** @import { LinkCode } from "../../linking/sheets/link-code.js" */
import { codeToRead } from "../../linking/sheets/link-code.js";
import { isIos, system } from "../../linking/this-device.js";
import { button, icon } from "../../ui/controls.js";
import { toast } from "../../ui/toasts.js";

/** Gives, for each trouble, why there are no notices and what to do. */
export const ADVICE = {
  plain_http: [
    t("Browsers allow notices only over HTTPS, and this server has plain HTTP."),
    // Translators: ntfy is the name of an app.
    t("Whoever runs it can set up HTTPS, or ntfy. Until then, “Your tables” shows which games wait for you."),
  ],
  denied: [
    t("Notices from this site are blocked on this device."),
    isIos
      ? // Translators: These are the names in an iPhone's Settings app.
        t("Open Settings, then Notifications, then Karavan, and allow them. Then come back here.")
      : t(
          "Allow notifications in the browser’s settings for this site, which are usually beside the address. Then come back here.",
        ),
  ],
  no_push: [
    t("This browser cannot get notices."),
    t("Update it, leave private browsing, or add another of your devices and turn them on there."),
  ],
  no_service: [
    t("This browser could not reach its push service."),
    t(
      "Check your connection, and that push messages are not switched off in its settings. They do not work in private browsing.",
    ),
  ],
  refused: [
    t("This server does not send to this browser’s push service."),
    t(
      "Use Chrome, Edge, Firefox or Safari, or ask whoever runs the server to list it in KARAVAN_PUSH_HOSTS.",
    ),
  ],
  unanswered: [
    t("The browser did not get your permission."),
    t("Try again, and allow notifications when it asks."),
  ],
};

/** Uses the old command, since plain HTTP has no clipboard API. @param {MouseEvent} event */
function copyCode({ currentTarget }) {
  const code = /** @type {Element} */ (currentTarget).previousElementSibling;
  if (code) getSelection()?.selectAllChildren(code);
  toast(document.execCommand("copy") ? t("Copied.") : t("It is selected. Copy it from there."));
}

/** @param {string} code */
function codeToCopy(code) {
  return h("div.link-row", codeToRead(code), button(tc("link", "Copy"), { icon: "copy", press: copyCode }));
}

/** An iPhone has push only in an installed app, which has cookies of its own. @param {LinkCode} link */
export function installSteps(link) {
  if (link.joined)
    return h(
      "p.all-set",
      { role: "status" },
      icon("check"),
      h("span", t("The app has your seats. Turn notices on there.")),
    );
  return [
    h("p", t("An iPhone or iPad gets notices only from an app on its Home Screen.")),
    link.draw(({ code }) =>
      h(
        "ol.steps",
        h("li", t("Copy this code."), codeToCopy(code)),
        // Translators: Use the names that an iPhone shows.
        h("li", t("In Safari, tap Share, then “Add to Home Screen”.")),
        h("li", t("Open Karavan from there. If it asks, tap “Bring your seats across” and paste the code.")),
        h("li", t("Turn notices on in the app.")),
      ),
    ),
  ];
}

/** @param {string} server @param {string} topic */
export function ntfySteps(server, topic) {
  const { host, protocol } = new URL(server);
  // Only the Android app opens these links.
  const href = `ntfy://${host}/${topic}?display=Karavan${protocol === "http:" ? "&secure=false" : ""}`;
  const subscribing =
    system === "Android"
      ? // Translators: ntfy is the name of an app.
        h("a.button.primary", { href }, icon("bell"), t("Subscribe in ntfy"))
      : h("a.button", { href: `${server}/${topic}`, target: "_blank" }, t("Open it in ntfy’s web app"));
  return [
    h(
      "ol.steps",
      h("li", t("Install the free ntfy app on your phone.")),
      h(
        "li",
        // Translators: A topic is ntfy's word for a channel of messages.
        t("In it, subscribe to this topic on the server {server}.", {
          server: h("b", { translate: "no", dir: "ltr" }, server),
        }),
        codeToCopy(topic),
        subscribing,
      ),
    ),
    h("p.note", t("Whoever knows the topic can read your notices, so keep it to yourself.")),
  ];
}
