/** Provides the form that renames a member or the club. */

import { t } from "../../shell/core/translate.js";
import { OneFieldForm } from "../../shell/ui/one-field-form.js";
import { toast } from "../../shell/ui/toasts.js";
import { update } from "../state.js";

/** Gives what draws the form. @param {string} label @param {string | null} name @param {string} path */
export function renaming(label, name, path) {
  const form = new OneFieldForm(label, name ?? "", {});
  const submit = async (/** @type {string} */ typed) => {
    await update("PATCH", path, { name: typed });
    toast(t("The name is changed."));
  };
  return () => form.draw(t("Rename"), submit);
}
