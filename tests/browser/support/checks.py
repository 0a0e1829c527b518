"""What every screen must pass. Each check gives its faults as lines of text."""

from tests.support.tools import AXE

_AXE = """async () => {
  const values = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly: { type: "tag", values }, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary.replace(/\\s+/g, " ")}`));
}"""

_AT_REST = """async () => {
  await Promise.all([...document.images].map((image) => image.decode()));
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}"""

_TOOLS = """
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (selector) => [...front.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility() && !each.closest("[inert]"));
  const name = ({ localName, className, ariaLabel, textContent }) =>
    `${localName}.${className} "${ariaLabel ?? textContent.slice(0, 30)}"`;
"""

# The table and the sheets cut off what overflows them, so the page's own scroll does not tell all.
_OVERFLOW = f"""({{ width, height }}) => {{ {_TOOLS}
  const {{ scrollWidth, scrollHeight }} = document.documentElement;
  const outside = (each) => {{
    const {{ left, top, right, bottom }} = each.getBoundingClientRect();
    return left < -1 || top < -1 || right > width + 1 || bottom > height + 1;
  }};
  return [
    scrollWidth > width && `the page is ${{scrollWidth}} px wide`,
    scrollHeight > height && document.querySelector("main.table") && `the table is ${{scrollHeight}} px tall`,
    ...shown(".sheet-body, .sheet-foot, .dock, .offer .button, .dock .button")
      .map((each) => each.scrollWidth > each.clientWidth + 1 && `${{name(each)}} overflows sideways`),
    ...shown(".table > *, .plate, .dock button, .sheet-frame, .sheet-foot button")
      .map((each) => outside(each) && `${{name(each)}} leaves the screen`),
  ].filter(Boolean);
}}"""

_TOUCH = f"""() => {{ {_TOOLS}
  const targets = shown("button, a, input, select, summary")
    .filter((each) => !each.matches(".board > .tile"));
  return [
    ...targets.map((each) => {{
      const box = each.matches("[type=radio], [type=checkbox]") ? each.closest("label") : each;
      const {{ width, height }} = box.getBoundingClientRect();
      const least = each.matches(".square") && innerHeight < 600 && innerWidth < 400 ? 32 : 43.9;
      return Math.min(width, height) < least && `${{name(box)}} is ${{width}} × ${{height}} px`;
    }}),
    ...shown("input:not([type=radio], [type=checkbox]), select").map((each) => {{
      const {{ fontSize }} = getComputedStyle(each);
      return Number.parseFloat(fontSize) < 16 && `${{name(each)}} has text of ${{fontSize}}`;
    }}),
  ].filter(Boolean);
}}"""


def come_to_rest(page):
    page.evaluate(_AT_REST)


def axe_findings(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(_AXE)


def overflow(page):
    return page.evaluate(_OVERFLOW, page.viewport_size)


def too_small_to_touch(page):
    """The compact board's tiles are let off. Karuba's squares may be 32 px on the shortest phone."""
    return page.evaluate(_TOUCH)


def faults_on_a_phone(page):
    """For a screen that only a whole test can reach, and so has no scene."""
    come_to_rest(page)
    return overflow(page) + too_small_to_touch(page) + axe_findings(page)
