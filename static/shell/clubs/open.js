/** Opens the sheet that starts a club. Few visits need it, so it is loaded only when asked for. */

/** @import { Founding } from "./sheets/start.js" */
import { t } from "../core/translate.js";
import { toast } from "../ui/toasts.js";

/** Gives the new club, if one was started. @param {Founding} founding */
export async function startClub(founding) {
  const sheets = await import("./sheets/start.js").catch(() => null);
  if (!sheets) toast(t("That could not be loaded. Reload the page."), "trouble");
  return sheets?.askForClub(founding);
}
