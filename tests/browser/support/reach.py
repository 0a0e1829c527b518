"""Whether a tap on the middle of each control reaches it. Each check gives its faults as lines of text."""

from tests.browser.support.checks import come_to_rest
from tests.support.client import ok

SMALL_PHONES = ({"width": 375, "height": 553}, {"width": 320, "height": 568})
"""What the smallest phones show between their browser's bars."""

SIDEWAYS = ({"width": 667, "height": 331}, {"width": 568, "height": 320})

_OUT_OF_REACH = """(required) => {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const name = (each) =>
    `${each.localName}.${each.classList} "${each.ariaLabel ?? each.textContent.slice(0, 30)}"`;
  const middle = (each) => {
    const { left, top, width, height } = each.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  };
  const tapped = (each) => document.elementFromPoint(...middle(each));

  // Only as a finger could. scrollIntoView would also move what hides its overflow.
  const tappedAfterScrolling = (each) => {
    const moved = [];
    for (let box = each.parentElement; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const isPage = box === document.documentElement;
      const [x, y] = middle(each);
      const [toX, toY] = isPage ? [innerWidth / 2, innerHeight / 2] : middle(box);
      moved.push([box, box.scrollLeft, box.scrollTop]);
      if (/auto|scroll/.test(overflowX)) box.scrollLeft += x - toX;
      if (/auto|scroll/.test(overflowY) || isPage) box.scrollTop += y - toY;
    }
    const found = tapped(each);
    for (const [box, left, top] of moved) box.scrollTo(left, top);
    return found;
  };

  const drawn = [...front.querySelectorAll("button, a, input, select, summary")]
    .filter((each) => each.checkVisibility() && !each.closest("[inert]"));
  const asked = required.map((selector) => [...front.querySelectorAll(selector)]);
  return [
    ...required.filter((_, place) => !asked[place].length).map((selector) => `${selector} is not there`),
    ...[...new Set([...drawn, ...asked.flat()])].flatMap((each) => {
      if (each.contains(tapped(each))) return [];
      const found = tappedAfterScrolling(each);
      if (each.contains(found)) return [];
      return `a tap on ${name(each)} ${found ? `reaches ${name(found)}` : "is off the screen"}`;
    }),
  ];
}"""

_ASKED_OR_OVER = """(seq) =>
  Number(document.querySelector("main.table").dataset.seq) >= seq &&
  document.querySelector(".dock.yours, .dock .endings") !== null"""

_SET_TEXT = "(large) => void document.documentElement.classList.toggle('large-text', large)"


def out_of_reach(page, required=()):
    """Of the controls in front, as the page is now.

    One that is hidden or missing would not be noticed, so `required` has a selector for each legal target.
    """
    return page.evaluate(_OUT_OF_REACH, list(required))


def out_of_reach_on_phones(page, required=(), *, sizes=SMALL_PHONES, also=lambda page: []):
    """At each size, in usual and in large text, with any further check. The page stays small."""
    found = []
    come_to_rest(page)
    for size in sorted(sizes, key=lambda each: each != page.viewport_size):
        if size != page.viewport_size:
            page.set_viewport_size(size)
        for text in ("large", "usual"):
            page.evaluate(_SET_TEXT, text == "large")
            lines = out_of_reach(page, required) + also(page)
            found += [f"{size['width']} by {size['height']}, {text} text: {line}" for line in lines]
    return found


_SPILLING = """(pairs) => pairs.flatMap(([outer, inner]) =>
  [...document.querySelectorAll(outer)].flatMap((box) => {
    const edge = box.getBoundingClientRect();
    return [...box.querySelectorAll(inner)].flatMap((each) => {
      const { left, top, right, bottom, width } = each.getBoundingClientRect();
      const over = Math.max(edge.left - left, edge.top - top, right - edge.right, bottom - edge.bottom);
      const what = `${each.localName}.${each.classList}`;
      return width && over > 1 ? `${what} spills ${Math.round(over)} px out of ${outer}` : [];
    });
  }))"""


def spilling(page, parts):
    """What is drawn outside the box that is meant for it, given selectors for boxes and their contents."""
    return page.evaluate(_SPILLING, list(parts.items()))


def decisions(player, choose):
    """Plays a game against bots, and stops at each of this player's decisions once the page shows it.

    Gives the snapshot and the action that `choose` makes of it, which is sent when the loop goes on.
    """
    seq = 0
    while True:
        player.page.wait_for_function(_ASKED_OR_OVER, arg=seq)
        seen = player.seat.snapshot()
        if seen["result"]:
            return
        action = choose(seen)
        yield seen, action
        seq = ok(player.seat.act(action))["seq"]
