"""Lists the games that this server hosts. A new one needs one line here, and one more for a lesson."""

from app.bots import karmaka as karmaka_bots
from app.bots import karobar as karobar_bots
from app.bots import karuba as karuba_bots
from app.engine.karmaka import Karmaka
from app.engine.karobar import Karobar
from app.engine.karuba import Karuba
from app.lessons import karmaka as karmaka_lesson
from app.lessons import karobar as karobar_lesson
from app.lessons import karuba as karuba_lesson
from app.rooms.catalogue import GameEntry, catalogue

GAMES = catalogue(
    GameEntry(Karobar(), karobar_bots.ROSTER),
    GameEntry(Karuba(), karuba_bots.ROSTER),
    GameEntry(Karmaka(), karmaka_bots.ROSTER),
)

LESSONS = {
    Karobar.id: karobar_lesson.LESSON,
    Karuba.id: karuba_lesson.LESSON,
    Karmaka.id: karmaka_lesson.LESSON,
}
"""These are kept out of the catalogue, so that no room can reach a prepared position."""
