"""A game together with its bots, as the rooms are handed it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from app.bots.contract import Roster
from app.engine.contract import Game, Refusal


@dataclass(frozen=True)
class Title:
    game: Game[Any]
    bots: Roster


Catalogue = Mapping[str, Title]


def catalogue(*titles: Title) -> Catalogue:
    return {title.game.id: title for title in titles}


def find_title(games: Catalogue, typed: str) -> Title:
    title = games.get(typed.strip().lower())
    if title is None:
        raise Refusal("unknown_game", f"This server has no such game. It has: {', '.join(games)}.")
    return title
