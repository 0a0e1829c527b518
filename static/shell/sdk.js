/** Exports all that a game's table needs from the shell. Its types are in types.d.ts. */

export { h, memo, say, textOf } from "./core/dom.js";
export { isolate, isRightToLeft, locale } from "./core/language.js";
export { t, tc, tn } from "./core/translate.js";
export { inThisLanguage } from "./device/language-choice.js";
export { isAutomatic, prefer, preferences } from "./device/preferences.js";
export { noise, tone } from "./device/sound.js";
export { keptInTab } from "./device/tab-storage.js";
export { allTerms } from "./help/glossary.js";
export { openSheetWithTerms as openSheet, withTerms } from "./help/marking.js";
export { placeWords, standing } from "./help/standing.js";
export { firstTip } from "./help/tips.js";
export { b, folded, grid, keysChapter, list, p } from "./manual/prose.js";
export { address, messageOf, pictureAddress, Refusal, randomHex, request } from "./net/api.js";
export { BaseTable } from "./table/base-table.js";
export { badge, endButtons, tool, withFrame } from "./table/frame.js";
export { addressQuestion, fetchLinks, link, linkRow } from "./table/invite.js";
export { optionButtons, optionFor } from "./table/options.js";
export { Playback } from "./table/playback.js";
export { Preview } from "./table/preview.js";
export { Session, sameAction } from "./table/session.js";
export { centreOf, travel } from "./table/travel.js";
export { readWholeNumber } from "./text/numbers.js";
export { capitalised, count, listed } from "./text/wording.js";
export {
  button,
  choiceGroup,
  hint,
  icon,
  iconButton,
  ledger,
  named,
  pieceImage,
  stepper,
  toggle,
} from "./ui/controls.js";
export { askFirst, isSheetOpen } from "./ui/dialogs.js";
export { draggable } from "./ui/drag.js";
export { languagePicker } from "./ui/language-picker.js";
export { OneFieldForm } from "./ui/one-field-form.js";
export { andRedraw, redraw, redrawAfterPaint, redrawNow } from "./ui/redraw.js";
export { announce, toast } from "./ui/toasts.js";

/** @typedef {import("./table/options.js").Option} Option */
/** @typedef {import("./core/dom.js").Child} Child */
