"""The catalogue is how the rooms are handed their games, so that they need not know any by name."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from app.bots.contract import Roster
from app.engine.contract import Game, Refusal
from app.phrases import t


@dataclass(frozen=True)
class GameEntry:
    """Pairs a game's rules with its bots."""

    game: Game[Any]
    bots: Roster


Title = GameEntry
"""Games that were written for the first release import it by this name."""

Catalogue = Mapping[str, GameEntry]


def catalogue(*entries: GameEntry) -> Catalogue:
    return {entry.game.id: entry for entry in entries}


def find_game(games: Catalogue, typed: str) -> GameEntry:
    entry = games.get(typed.strip().lower())
    if entry is None:
        raise Refusal(
            "unknown_game", t("This server has no such game. It has: {games}.", games=", ".join(games))
        )
    return entry
