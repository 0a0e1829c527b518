/** Animates things that cross the table from one element to another. */

/** @import { Child } from "../core/dom.js" */
/** @import { Playback } from "./playback.js" */
import { render } from "../core/dom.js";

/** @param {Element} element */
export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {Playback} playback
 * @param {Child} thing
 * @param {Element | null | undefined} from
 * @param {Element | null | undefined} to
 * @param {{ ms: number, delay?: number, turn?: number }} how
 */
export async function travel(playback, thing, from, to, { ms, delay = 0, turn = 0 }) {
  if (!from || !to || !playback.moving) return;
  const [start, end] = [centreOf(from), centreOf(to)];
  const traveller = document.body.appendChild(document.createElement("div"));
  traveller.className = "traveller";
  traveller.ariaHidden = "true";
  render(traveller, thing);
  /** @param {number} part @param {number} scale @param {number} opacity */
  const at = (part, scale, opacity) => {
    const x = start.x + (end.x - start.x) * part;
    const y = start.y + (end.y - start.y) * part - Math.sin(part * Math.PI) * 24;
    const transform = `translate(${x}px, ${y}px) translate(-50%, -50%) rotate(${turn * part}deg) scale(${scale})`;
    return { transform, opacity, offset: part };
  };
  const frames = [at(0, 0.6, 0), at(0.1, 0.9, 1), at(0.5, 1.1, 1), at(0.9, 0.9, 1), at(1, 0.6, 0)];
  await playback.animate(traveller, frames, ms, { delay });
  traveller.remove();
}
