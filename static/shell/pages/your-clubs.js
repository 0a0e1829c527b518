/** Lists on the home page the clubs in which this browser has a member. */

/** @import { Json } from "../types.js" */
import { h, render } from "../core/dom.js";
import { t, tn } from "../core/translate.js";
import { address, pictureAddress, request } from "../net/api.js";
import { named } from "../ui/controls.js";

/** @param {Json} club */
function row({ key, name, game, members, open_tables }) {
  return h(
    "li",
    h(
      "a.paper",
      { href: address(`/c/${key}`), class: { yours: open_tables } },
      h("img", { src: pictureAddress(`${game}/cover`), alt: "" }),
      h(
        "span",
        h("b", named(name)),
        " ",
        h("small", tn("{count} member", "{count} members", members)),
        " ",
        open_tables > 0 && h("small", tn("{count} table is open", "{count} tables are open", open_tables)),
      ),
    ),
  );
}

/** Gives the clubs too, or null if the server did not answer. @param {HTMLElement} section */
export async function showYourClubs(section) {
  /** @type {Json[] | null} */
  const clubs = (await request("GET", "/clubs").catch(() => null))?.clubs ?? null;
  const title = h("h2", { id: "clubs-title" }, t("Your clubs"));
  section.hidden = !clubs?.length;
  render(section, clubs?.length ? h("div.tables", title, h("ul", clubs.map(row))) : null);
  return clubs;
}
