/** Draws the choice of language, from the list in the page's head. */

import { h } from "../core/dom.js";
import { language } from "../core/language.js";
import { t } from "../core/translate.js";
import { addressIn } from "../device/language-choice.js";

const LANGUAGES = /** @type {NodeListOf<HTMLLinkElement>} */ (
  document.querySelectorAll("link[rel=alternate][hreflang]")
);

export function languagePicker() {
  const links = [...LANGUAGES].map(({ hreflang, title }) => {
    const props = { href: addressIn(hreflang).search, hreflang, lang: hreflang, translate: "no" };
    return h("a", { ...props, "aria-current": hreflang === language || null }, title);
  });
  return h("nav.languages", { "aria-label": t("Language") }, links);
}
