/** Tells the player when a part of the page that is fetched late does not come. */

import { t } from "../core/translate.js";
import { toast } from "./toasts.js";

/** @template Part @param {Promise<Part>} loading */
export function loaded(loading) {
  return loading.catch(() => toast(t("That could not be loaded. Reload the page."), "trouble"));
}
