/** Draws the result as a picture for a group's chat, in the game's colours and the page's direction. */

/** @import { Cast } from "./cast.js" */
import { textOf } from "../shell/core/dom.js";
import { isolate, isRightToLeft, locale } from "../shell/core/language.js";
import { t } from "../shell/core/translate.js";
import { pictureAddress } from "../shell/net/api.js";
import { courses } from "./race.js";

const WIDTH = 1080;
const MARGIN = 48;
const INNER = WIDTH - 2 * MARGIN;
const HEIGHTS = { cover: 560, row: 132, race: 340, foot: 110 };
/** Long words shrink this far, and are then squeezed, so that no name is cut. */
const LEAST_SCALE = 0.62;

/** @param {string} path */
async function loadImage(path) {
  const image = Object.assign(new Image(), { src: pictureAddress(path) });
  await image.decode();
  return image;
}

/** Reads one of the page's colours or typefaces. @param {string} name */
function styled(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** Turns a distance from where lines begin into one from the left. @param {number} start */
function across(start, width = 0) {
  return isRightToLeft ? WIDTH - start - width : start;
}

/**
 * @param {CanvasRenderingContext2D} pen @param {string} text
 * @param {{ x: number, y: number, room: number, size: number, colour: string, face?: string, weight?: number, align?: CanvasTextAlign }} how
 */
function write(pen, text, { x, y, room, size, colour, face = "sans", weight = 700, align = "start" }) {
  const font = (/** @type {number} */ scale) => `${weight} ${size * scale}px ${styled(face)}`;
  pen.font = font(1);
  pen.font = font(Math.max(LEAST_SCALE, Math.min(1, room / pen.measureText(text).width)));
  Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
  pen.fillText(text, across(x), y, room);
}

/** @param {CanvasRenderingContext2D} pen @param {Cast} cast @param {HTMLImageElement} cover */
function drawHead(pen, cast, cover) {
  const foot = HEIGHTS.cover;
  pen.drawImage(cover, 0, 0, WIDTH, WIDTH * (400 / 640));
  const fade = pen.createLinearGradient(0, foot - 300, 0, foot - 70);
  fade.addColorStop(0, `${styled("wood")}00`);
  fade.addColorStop(1, styled("wood"));
  pen.fillStyle = fade;
  pen.fillRect(0, 0, WIDTH, pen.canvas.height);
  const line = { x: WIDTH / 2, y: foot - 80, room: INNER, size: 84, colour: styled("brass-light") };
  // Winners' names side by side would be too small to read, and their rows are gilded.
  const { length } = cast.result.winners;
  // Translators: Heads a picture of the result, when partners have won or players have tied.
  const words = length > 1 ? t("A shared win!") : textOf(cast.headline());
  write(pen, words, { ...line, face: "serif", align: "center" });
}

/**
 * @param {CanvasRenderingContext2D} pen @param {Cast} cast @param {number} seat
 * @param {HTMLImageElement} piece @param {number} top
 */
function drawRow(pen, cast, seat, piece, top) {
  const height = HEIGHTS.row - 10;
  const { title, text } = cast.story.awards[seat];
  const [colour, middle] = [styled("ink"), top + height / 2];
  pen.fillStyle = styled(cast.won(seat) ? "brass-light" : "cream");
  pen.fillRect(MARGIN, top, INNER, height);
  pen.fillStyle = cast.colour(seat);
  pen.fillRect(across(MARGIN, 14), top, 14, height);
  const place = cast.isSolo ? "" : String(cast.result.places[seat]);
  write(pen, place, { x: 100, y: middle, room: 60, size: 54, colour, face: "serif", align: "center" });
  pen.drawImage(piece, across(138, 92), middle - 46, 92, 92);
  const [x, y, end] = [250, top + 40, WIDTH - MARGIN - 24];
  write(pen, isolate(cast.nameOf(seat)), { x, y, room: 500, size: 44, colour });
  write(pen, cast.total(seat), { x: end, y, room: 235, size: 44, colour, face: "serif", align: "end" });
  write(pen, `${title} · ${text}`, { x, y: top + 91, room: end - x, size: 30, colour, weight: 400 });
}

/** @param {CanvasRenderingContext2D} pen @param {Cast} cast @param {number} top */
function drawRace(pen, cast, top) {
  const { lines } = courses(cast, cast.lastPoint);
  const colour = styled("cream");
  write(pen, cast.story.race.label, { x: MARGIN, y: top + 36, room: INNER, size: 30, colour });
  Object.assign(pen, { lineJoin: "round", lineCap: "round" });
  for (const seat of [...cast.ranking].reverse()) {
    Object.assign(pen, { strokeStyle: cast.colour(seat), lineWidth: cast.won(seat) ? 9 : 5 });
    pen.beginPath();
    for (const [x, y] of lines[seat]) {
      pen.lineTo(MARGIN + (x / 100) * INNER, top + 60 + (y / 100) * (HEIGHTS.race - 60));
    }
    pen.stroke();
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Cast} cast @param {number} top */
function drawFoot(pen, cast, top) {
  const line = {
    y: top + HEIGHTS.foot / 2,
    room: INNER,
    size: 38,
    colour: styled("brass-light"),
    face: "serif",
  };
  write(pen, `${cast.session.info.title} · Karavan`, { ...line, x: WIDTH / 2, align: "center" });
}

/** @param {Cast} cast */
export async function drawPicture(cast) {
  const { id } = cast.session.info;
  const paths = cast.shown.seats.map(({ piece }) => `${id}/art/pieces/${piece}`);
  const [cover, ...pieces] = await Promise.all([`${id}/cover`, ...paths].map(loadImage));
  const raceTop = HEIGHTS.cover + pieces.length * HEIGHTS.row;
  const height = raceTop + HEIGHTS.race + HEIGHTS.foot;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height, lang: locale });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.direction = isRightToLeft ? "rtl" : "ltr";
  drawHead(pen, cast, cover);
  for (const [row, seat] of cast.ranking.entries()) {
    drawRow(pen, cast, seat, pieces[seat], HEIGHTS.cover + row * HEIGHTS.row);
  }
  drawRace(pen, cast, raceTop);
  drawFoot(pen, cast, raceTop + HEIGHTS.race);
  return canvas;
}
