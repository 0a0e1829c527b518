"""What helps a newcomer at the table: meanings, tips, and what a rival has just done."""

from tests.browser.karobar.scenes import bazaar_game, stopped_at
from tests.browser.karuba.scenes import played
from tests.browser.scenes import Scenes, landed
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, C, D

SCENES = Scenes("help-")
scene = SCENES.add

# The pseudo-language stretches a word differently in each phrase, so there none is marked.
OPEN_A_MEANING = """async () => {
  const { allTerms, toggleMeaning } =
    await import(`${document.documentElement.dataset.static}/shell/pages/internals.js`);
  while (!allTerms().length) await new Promise(requestAnimationFrame);
  toggleMeaning(allTerms()[0], document.querySelector(".standing-line > span"));
}"""


@scene
def meaning(viewer):
    viewer.sit_at(stopped_at(k.PARIS, bazaar_game()))
    viewer.page.evaluate(OPEN_A_MEANING)


@scene
def words(viewer):
    viewer.sit_at(landed(k.MUMBAI))
    viewer.press("Tips and game words")
    viewer.page.locator(".glossary").wait_for()


def after_a_bad_round():
    """A has paid a Shop's rent under a Headline, and has been outbid."""
    table = bazaar_game()
    for seat in (A, B, C, D):
        table.set(seat, nudges=0)
    table.set_headline("endless-summer")
    table.land_on(k.BARCELONA)
    table.act(A, "end_turn")
    table.land_on(k.PARIS)
    table.act(B, "decline")
    for seat, amount in ((A, 200), (B, None), (C, 260), (D, None)):
        table.bid(seat, amount)
    return table


@scene
def recap(viewer):
    viewer.sit_at(after_a_bad_round())


def beaten_to_a_temple():
    def is_beaten(table):
        islands = table.view()["islands"]
        return islands[B]["artifacts"].keys() - islands[A]["artifacts"].keys()

    return played(2, is_beaten)


@scene
def temple_taken(viewer):
    viewer.sit_at(beaten_to_a_temple())
