"""What a translated screen must pass. Each check gives its faults as lines of text."""

_TOOLS = """
  const name = ({ localName, classList }) => [localName, ...classList].join(".");
  const textsIn = function* (root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) if (walker.currentNode.data.trim()) yield walker.currentNode;
  };
"""

_UNTRANSLATED = (
    "(names) => {"
    + _TOOLS
    + r"""
  const AS_TYPED = "[translate=no], .speech";
  const SPOKEN = ["aria-label", "aria-description", "aria-valuetext", "title", "alt", "placeholder"];
  const KEY = /^(Esc|Enter|Home|End|Tab)$/;
  const LINK_OR_HASH = /https?:\S+|\b[0-9a-f]{8,}\b/g;

  const found = [["the title", document.title]];
  for (const { data, parentElement: holder } of textsIn(document.body)) {
    const isKey = holder.matches("kbd") && KEY.test(data);
    if (!isKey && !holder.closest(`${AS_TYPED}, noscript`)) found.push([name(holder), data]);
  }
  for (const each of document.body.querySelectorAll("*")) {
    for (const key of SPOKEN) found.push([`${key} of ${name(each)}`, each.getAttribute(key) ?? ""]);
    for (const part of each instanceof HTMLElement ? ["::before", "::after"] : []) {
      const quoted = getComputedStyle(each, part).content.match(/(?<=^| )".*?"/g) ?? [];
      found.push([name(each) + part, quoted.join(" ")]);
    }
  }

  // A name or a message may come again as plain text, in a label or an announcement.
  const typed = [...document.querySelectorAll(AS_TYPED)].map((each) => each.textContent);
  const known = [...new Set([...names, ...typed, document.body.dataset.code])]
    .filter((each) => each?.length > 1)
    .sort((one, other) => other.length - one.length);
  const rest = (text) =>
    known.reduce((left, each) => left.replaceAll(each, ""), text.replace(LINK_OR_HASH, ""));
  const faults = found.filter(([, text]) => text && /[A-Za-z]{2}/.test(rest(text)));
  return [...new Set(faults.map(([where, text]) => `${where} is not translated: "${text.slice(0, 80)}"`))];
}"""
)

_CUT_OFF = (
    "() => {"
    + _TOOLS
    + r"""
  const SLACK = 1.5;
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const pen = document.createElement("canvas").getContext("2d");
  const range = document.createRange();

  // Gives the edges that ink must keep within. Text that is unseen, or turned, has none.
  const edgesOf = (holder) => {
    const edges = [];
    let [across, down, clamped] = [true, true, false];
    for (let box = holder; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.display === "contents") continue;
      const { left, top, right, bottom, height } = box.getBoundingClientRect();
      const isTurned =
        Math.abs(new DOMMatrix(style.transform).b) > 0.1 || Math.abs(parseFloat(style.rotate)) > 6;
      const isUnseen = style.clipPath === "inset(50%)" || (style.overflowY === "hidden" && height < 2);
      if (isTurned || isUnseen || style.writingMode !== "horizontal-tb") return [];
      if (style.display === "inline") continue;
      // What scrolls can be reached, and an ellipsis says that there is more.
      const clips = (overflow) => /hidden|clip/.test(overflow);
      across &&= !/auto|scroll/.test(style.overflowX) && style.textOverflow !== "ellipsis";
      down &&= !/auto|scroll/.test(style.overflowY);
      clamped ||= style.webkitLineClamp !== "none";
      const holdsIn = clips(style.overflowX) || box.matches(".button, .choice");
      if (across && holdsIn) edges.push({ box, left, right });
      if (down && clips(style.overflowY)) edges.push({ box, top, bottom, clamped });
      // Only the nearest box counts, since a whole tile may slide out of sight on purpose.
      across &&= !clips(style.overflowX);
      down &&= !clips(style.overflowY);
      if (style.position === "fixed") break;
    }
    return edges;
  };
  const beyond = (ink, edge) => "left" in edge
    ? Math.max(edge.left - ink.left, ink.right - edge.right)
    : Math.max(edge.top - ink.top, ink.bottom - edge.bottom);

  const faults = new Map();
  for (const node of textsIn(front)) {
    const holder = node.parentElement;
    if (!(holder instanceof HTMLElement)) continue;
    if (!holder.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    const edges = edgesOf(holder);
    const { fontStyle, fontWeight, fontSize, fontFamily } = getComputedStyle(holder);
    pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    for (const { 0: word, index } of edges.length ? node.data.matchAll(/\S+/g) : []) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const { left, top, right, bottom, width, height } = range.getClientRects()[0] ?? {};
      if (!width) continue;
      // The box is as tall as the first font, however far the letters of another reach.
      const size = pen.measureText(word);
      const scale = height / (size.fontBoundingBoxAscent + size.fontBoundingBoxDescent);
      const baseline = top + size.fontBoundingBoxAscent * scale;
      const ink = {
        left,
        right,
        top: baseline - size.actualBoundingBoxAscent * scale,
        bottom: baseline + size.actualBoundingBoxDescent * scale,
      };
      for (const edge of edges) {
        const over = edge.clamped && baseline > edge.bottom ? 0 : beyond(ink, edge);
        const way = "left" in edge ? "sideways" : "above or below";
        const where = `${name(holder)} reaches out of ${name(edge.box)} ${way}`;
        if (over > SLACK) faults.set(where, `${where}: "${word}", by ${Math.round(over)} px`);
      }
    }
  }
  return [...faults.values()];
}"""
)


def untranslated(page, names):
    """Plain Latin words on a page in the pseudo-language, other than these names, chat, keys and codes."""
    return page.evaluate(_UNTRANSLATED, list(names))


def cut_off(page):
    """Words whose ink is clipped by a box that does not scroll, or that stick out of their button."""
    return page.evaluate(_CUT_OFF)
