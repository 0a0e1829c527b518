/** Hands the picture of the result to a chat, or saves it where a page cannot share, as over plain HTTP. */

/** @import { Cast } from "./cast.js" */
import { h } from "../shell/core/dom.js";
import { t } from "../shell/core/translate.js";
import { button } from "../shell/ui/controls.js";
import { openSheet } from "../shell/ui/dialogs.js";
import { toast } from "../shell/ui/toasts.js";
import { drawPicture } from "./picture.js";

/** @param {Cast} cast */
async function makePicture(cast) {
  const canvas = await drawPicture(cast);
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  const { info, code } = cast.session;
  return { canvas, file: new File([blob], `${info.id}-${code}.png`, { type: "image/png" }) };
}

/**
 * Shows the picture too, since a phone files a download out of sight, but can send on one that is held down.
 * @param {HTMLCanvasElement} canvas @param {string} download
 */
function save(canvas, download) {
  // The page's policy lets a picture come from a data: address, and not from a blob: one.
  const href = canvas.toDataURL();
  Object.assign(document.createElement("a"), { href, download }).click();
  openSheet({
    kind: "small",
    title: () => t("The result"),
    body: () => h("img.result-picture", { src: href, alt: t("The result") }),
  });
}

/** Starts on the picture at once, since Safari shares only straight after a tap. @param {Cast} cast */
export function pictureButton(cast) {
  const make = () => makePicture(cast).catch(() => null);
  const coming = make();
  const canShare = navigator.canShare?.({ files: [new File([], "result.png", { type: "image/png" })] });
  const press = async () => {
    const picture = (await coming) ?? (await make());
    if (!picture) return toast(t("The picture could not be made. Try again."), "trouble");
    const { canvas, file } = picture;
    if (!canShare) return save(canvas, file.name);
    await navigator
      .share({ files: [file] })
      .catch(({ name }) => name === "AbortError" || save(canvas, file.name));
  };
  // Translators: Buttons. The picture shows the result of the game.
  const label = canShare ? t("Share a picture") : t("Save a picture");
  return button(label, { kind: "primary", icon: "share", press });
}
