"""How Karobar plays between `hard` bots: `python -m bench.balance`. Prints the tables in docs/bots.md."""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean, quantiles

from app.bots.matches import Match
from app.bots.standings import Showing, interval, showing, standings
from app.commands.simulate import spread
from app.games import GAMES

KAROBAR = GAMES["karobar"]
SEATS = (2, 4, 6)


@dataclass(frozen=True)
class Played:
    showings: list[Showing]
    quarters: int
    auctions: int
    deals: int
    built: bool
    bankruptcy: bool
    conceded: bool
    halfway_leader_won: float


def play(mode: str, seats: int, seed: str, number: int) -> Played:
    bots = [KAROBAR.bots.levels["hard"]] * seats
    match = Match(KAROBAR.game, bots, (seed, mode, seats, number), {"mode": mode}, KAROBAR.bots.cues)
    while match.state.quarter <= (match.state.quarters or 0) // 2 and match.step():
        pass
    worths = [player["worth"] for player in match.sight(0).view["players"]]
    told = match.play().chairs[0].history
    showings, kinds = [showing(match, seat) for seat in range(seats)], [event["type"] for event in told]
    resignations = [event["resigned"] for event in told if event["type"] == "bankrupt"]
    return Played(
        showings,
        quarters=match.state.quarter,
        auctions=kinds.count("auction"),
        deals=kinds.count("deal"),
        built="built" in kinds,
        bankruptcy=False in resignations,
        conceded=True in resignations,
        halfway_leader_won=fmean(showings[seat].won for seat in range(seats) if worths[seat] == max(worths)),
    )


def _share(of: Callable[[Played], float], games: Sequence[Played]) -> str:
    share = fmean(map(of, games))
    low, high = interval(share, len(games))
    return f"{share:.0%} ({low:.0%} to {high:.0%})"


def _by_turn_order(games: Sequence[Played]) -> str:
    shares = standings([game.showings for game in games])["win_share_by_turn_order"]
    return ", ".join(f"{share:.0%}" for share in shares)


def _length(games: Sequence[Played]) -> str:
    low, median, high = quantiles((game.quarters for game in games), method="inclusive")
    return f"{median:.0f} ({low:.0f} to {high:.0f})"


Rows = dict[str, Callable[[Sequence[Played]], str]]
TIMED: Rows = {
    "Auctions a game": lambda games: f"{fmean(game.auctions for game in games):.1f}",
    "Deals a game": lambda games: f"{fmean(game.deals for game in games):.1f}",
    "Games with a building": partial(_share, lambda game: game.built),
    "Games with a bankruptcy": partial(_share, lambda game: game.bankruptcy),
    "The halfway leader wins": partial(_share, lambda game: game.halfway_leader_won),
    "Wins by place in the turn order": _by_turn_order,
}
CLASSIC: Rows = {
    "Quarters: median (middle half)": _length,
    "Games in which a bot resigns": partial(_share, lambda game: game.conceded),
    "Games unfinished": lambda games: str(standings([game.showings for game in games])["unfinished"]),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", choices=KAROBAR.game.data()["modes"], default="quick")
    parser.add_argument("--games", type=int, default=400, help="for each number of players; 2 or more")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--workers", type=int)
    asked = parser.parse_args()
    columns = [
        list(spread(partial(play, asked.mode, seats, asked.seed), asked.games, asked.workers))
        for seats in SEATS
    ]
    print(f"| {asked.mode.title()}, {asked.games} games each |", *(f"{seats} players |" for seats in SEATS))
    print("| --- " * (1 + len(SEATS)) + "|")
    for label, cell in (CLASSIC if asked.mode == "classic" else TIMED).items():
        print(f"| {label} |", *(f"{cell(games)} |" for games in columns))


if __name__ == "__main__":
    main()
