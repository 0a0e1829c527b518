"""Lists the games that this server hosts. A new one needs one line here."""

from app.bots import karmaka as karmaka_bots
from app.bots import karobar as karobar_bots
from app.bots import karuba as karuba_bots
from app.engine.karmaka import Karmaka
from app.engine.karobar import Karobar
from app.engine.karuba import Karuba
from app.rooms.catalogue import GameEntry, catalogue

GAMES = catalogue(
    GameEntry(Karobar(), karobar_bots.ROSTER),
    GameEntry(Karuba(), karuba_bots.ROSTER),
    GameEntry(Karmaka(), karmaka_bots.ROSTER),
)
