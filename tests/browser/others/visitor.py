"""Someone at one of the other browsers, who finds things by selector and by their words."""

from tests.support.servers import eventually

FIND = """(selector, words) => {
  const front = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  return [...front.querySelectorAll(selector)].find((each) =>
    each.getClientRects().length && !each.closest("[inert], :disabled") && each.textContent.includes(words));
}"""
# A tap counts only if it would reach its target.
MIDDLE = f"""(...wanted) => {{
  const target = ({FIND})(...wanted);
  if (!target) return null;
  target.scrollIntoView({{ block: "nearest" }});
  const {{ x, y, width, height }} = target.getBoundingClientRect();
  const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return target.contains(document.elementFromPoint(...middle)) ? middle : null;
}}"""
# The larger gap is closed first, as a person with a remote would.
ARROW_TOWARDS = f"""(...wanted) => {{
  const [target, focused] = [({FIND})(...wanted), document.activeElement];
  if (target.contains(focused)) return null;
  const from = (focused.closest("label") ?? focused).getBoundingClientRect();
  const to = target.getBoundingClientRect();
  const gaps = {{
    ArrowDown: to.top - from.bottom, ArrowUp: from.top - to.bottom,
    ArrowRight: to.left - from.right, ArrowLeft: from.left - to.right,
  }};
  return Object.keys(gaps).sort((one, other) => gaps[other] - gaps[one])[0];
}}"""
FOCUS_RING = """() => {
  const focused = document.activeElement;
  return getComputedStyle(focused.type === "radio" ? focused.nextElementSibling : focused).outlineStyle;
}"""
LOG_IS_AT_ITS_END = """() => [...document.querySelectorAll("log-scroll")]
  .every((log) => log.scrollHeight - log.clientHeight - log.scrollTop < 24)"""
HOME_LISTS_HAVE_COME = """() => performance.getEntriesByType("resource")
  .filter(({ name }) => /api.(tables|clubs)/.test(name)).length > 1"""
WATCH = """() => {
  window.faults = [];
  addEventListener("error", ({ error }) => error && window.faults.push(`${error} ${error.stack}`));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(`${reason} ${reason.stack}`));
  console.error = (error) => window.faults.push(String(error));
}"""
LAYOUT = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const parts = document.querySelectorAll(".table > *, .plate, .dock button, .board, .island");
  const outside = [...parts].filter((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  });
  const broken = [...document.images].filter((image) => image.complete && !image.naturalWidth);
  return [
    getComputedStyle(document.querySelector("main.table")).display !== "grid" && "the table has no style",
    (scrollWidth > innerWidth || scrollHeight > innerHeight) && "the page scrolls",
    ...outside.map((each) => `.${each.className} leaves the screen`),
    ...broken.map((image) => `${image.src.slice(0, 80)} is no picture`),
  ].filter(Boolean);
}"""
AFTER_TWO_FRAMES = """() => {
  window.isDrawn = false;
  requestAnimationFrame(() => requestAnimationFrame(() => (window.isDrawn = true)));
}"""
AFTER_DECODING = f"""() => {{
  window.isDrawn = false;
  Promise.allSettled([...document.images].map((image) => image.decode())).then({AFTER_TWO_FRAMES});
}}"""
MOST_PRESSES = 15


class Visitor:
    def __init__(self, browser, url, pictures=None):
        self.browser, self.url, self.pictures = browser, url, pictures

    def open(self, path):
        self.browser.open(self.url + path)

    def open_home(self):
        """The lists of tables and clubs come late, and move what is below them."""
        self.open("/")
        eventually(lambda: self.browser.run(HOME_LISTS_HAVE_COME))
        self.settle()

    def sees(self, selector, words=""):
        return self.browser.run(f"(...wanted) => Boolean(({FIND})(...wanted))", selector, words)

    def wait_for(self, selector, words=""):
        eventually(lambda: self.sees(selector, words))

    def try_tap(self, selector, words=""):
        if middle := self.browser.run(MIDDLE, selector, words):
            self.browser.click(*middle)
        return bool(middle)

    def tap(self, selector, words=""):
        eventually(lambda: self.try_tap(selector, words))

    def steer_to(self, selector, words=""):
        """By a remote's arrows."""
        self.wait_for(selector, words)
        for _ in range(MOST_PRESSES):
            if not (arrow := self.browser.run(ARROW_TOWARDS, selector, words)):
                return
            self.browser.press(arrow)
        raise AssertionError(f"{MOST_PRESSES} presses did not reach {selector} {words}")

    def choose(self, selector, words=""):
        self.steer_to(selector, words)
        assert self.browser.run(FOCUS_RING) != "none"
        self.browser.press("Enter")

    def room_code(self):
        return self.browser.run("() => document.body.dataset.code")

    def catch_up(self, seq):
        eventually(
            lambda: (
                self.browser.run("() => Number(document.querySelector('main.table')?.dataset.seq ?? 0)")
                >= seq
            )
        )

    def settle(self):
        """Until the page has drawn its last tap, and shown the server's answer to it."""
        self.browser.run(AFTER_TWO_FRAMES)
        eventually(
            lambda: self.browser.run(
                "() => window.isDrawn && !document.querySelector('.dock[aria-busy=true]')"
            )
        )

    def watch_for_errors(self):
        self.browser.run(WATCH)

    def faults(self):
        eventually(lambda: self.browser.run(LOG_IS_AT_ITS_END))
        return self.browser.run("() => window.faults") + self.browser.run(LAYOUT)

    def look(self, name):
        if self.pictures:
            self.browser.run(AFTER_DECODING)
            eventually(lambda: self.browser.run("() => window.isDrawn"))
            self.pictures.with_name(f"{self.pictures.name}-{name}.png").write_bytes(self.browser.picture())
