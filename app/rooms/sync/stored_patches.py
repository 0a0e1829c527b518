"""A change's patches are kept in the log, with the version of the views that they fit.

A release can change a view in mid-game, and a patch fits only the view that it was made from.
So the first change in each version stores the views whole, and later ones build on that.
"""

from collections.abc import Mapping
from typing import Any

from msgspec import Raw, Struct, json

from app.engine.contract import Game, Json
from app.rooms.sync.views import ROOM_VIEW_FORMAT, Views


class StoredPatches(Struct):
    public: Raw
    private: dict[int, Raw]
    """Each player has one."""
    version: str | None = None
    """The first release stored none."""


def view_version(game: Game[Any]) -> str:
    """New rules and an upgraded state can change a view too."""
    return f"{ROOM_VIEW_FORMAT}.{game.rules_version}.{game.state_format}.{game.view_format}"


def encode_patches(version: str, public: bytes, private: Mapping[int, bytes]) -> str:
    raw = {player: Raw(patch) for player, patch in private.items()}
    return json.encode(StoredPatches(Raw(public), raw, version)).decode()


def encode_whole_views(version: str, views: Views) -> str:
    """Gives patches that set every part, and so fit whatever came before."""
    private = {}
    for player, seat in views.seats.items():
        own = views.own(seat)
        parts = {"you": seat, "legal": own.legal} | ({"view/private": own.view} if views.game else {})
        private[player] = _setting(parts)
    return encode_patches(version, _setting(views.public()), private)


def _setting(parts: Json) -> bytes:
    return json.encode([{"op": "add", "path": f"/{path}", "value": value} for path, value in parts.items()])
