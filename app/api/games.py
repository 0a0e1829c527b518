"""What this server is: its games, and whether it is well."""

from fastapi import APIRouter, Response

from app.api.exchange import AllRooms, answer
from app.engine.contract import Json
from app.rooms.catalogue import Title, find_title

router = APIRouter()


def summary(title: Title) -> Json:
    game = title.game
    return {
        "id": game.id,
        "title": game.title,
        "blurb": game.blurb,
        "credit": game.credit,
        "seats": {"min": game.min_seats, "max": game.max_seats},
        "options": game.options,
        "pieces": game.pieces,
        "bots": list(title.bots.levels),
        "rules_version": game.rules_version,
    }


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(rooms: AllRooms) -> Response:
    await rooms.store.check()
    return answer({"status": "ok"})


@router.get("/api/games")
async def list_games(rooms: AllRooms) -> Response:
    return answer([summary(title) for title in rooms.games.values()])


@router.get("/api/games/{game}")
async def show_game(game: str, rooms: AllRooms) -> Response:
    title = find_title(rooms.games, game)
    return answer({**summary(title), "data": title.game.data()})
