"""Sums up a series of games between bots."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from app.bots.matches import Match
from app.engine.contract import Json

Z = 1.96
"""This is the z-score for 95% confidence."""


@dataclass(frozen=True)
class BotResult:
    """Records how one bot did in one game. An unfinished game has no score, and nobody wins it."""

    place_in_order: int
    won: float
    score: int | None
    decisions: int
    seconds: float
    refused: int


def bot_result(match: Match, seat: int) -> BotResult:
    result, bot_seat = match.game.result(match.state), match.seats[seat]
    return BotResult(
        place_in_order=(seat - match.first) % len(match.seats),
        won=1 / len(result.winners) if result and seat in result.winners else 0.0,
        score=result.scores[seat] if result else None,
        decisions=bot_seat.decisions,
        seconds=bot_seat.seconds,
        refused=bot_seat.refused,
    )


def interval(share: float, games: int) -> tuple[float, float]:
    """Returns Wilson's confidence interval, which holds near 0 and 1 too."""
    middle = share + Z**2 / (2 * games)
    reach = Z * sqrt(share * (1 - share) / games + Z**2 / (4 * games**2))
    low, high = ((middle + way * reach) / (1 + Z**2 / games) for way in (-1, 1))
    return round(max(0.0, low), 4), round(min(1.0, high), 4)


def summary(games: Sequence[Sequence[BotResult]]) -> Json:
    """Sums up each game's results, which are in the order in which the bots were named."""
    bots = list(zip(*games, strict=True))
    shares = [fmean(each.won for each in bot) for bot in bots]
    scores = [[each.score for each in bot if each.score is not None] for bot in bots]
    return {
        "games": len(games),
        "win_share": shares,
        "win_share_interval": [interval(share, len(games)) for share in shares],
        "mean_score": [round(fmean(own), 2) if own else None for own in scores],
        "win_share_by_turn_order": [
            fmean(each.won for game in games for each in game if each.place_in_order == place)
            for place in range(len(bots))
        ],
        "unfinished": len(games) - len(scores[0]),
        "refused": [sum(each.refused for each in bot) for bot in bots],
        "seconds_per_decision": [
            round(sum(each.seconds for each in bot) / max(1, sum(each.decisions for each in bot)), 6)
            for bot in bots
        ],
    }
