"""How Karobar plays between bots: `python -m bench.balance`. See docs/reference/karobar-balance.md."""

import argparse

from app.commands.simulate import series
from app.games import GAMES

KAROBAR = GAMES["karobar"]
TIMED = (
    "auctions",
    "rent_on_building",
    "deals",
    "first_building",
    "bankruptcy",
    "early_bankruptcy",
    "halfway_leader_wins",
)
CLASSIC = ("quarters", "resignation")


def column(
    bot: str, seats: int, options: dict[str, str], games: int, seed: str = "0", workers: int | None = None
) -> dict[str, str]:
    """By label, the figures that `karavan simulate` gives for so many seats."""
    report, figures = series("karobar", [bot] * seats, options, seed, games, workers)
    if options["mode"] == "classic":
        return {figures[key].label: str(figures[key]) for key in CLASSIC} | {
            "Games unfinished": str(report["unfinished"])
        }
    by_order = ", ".join(f"{100 * share:.1f}" for share in report["win_share_by_turn_order"])
    return {figures[key].label: str(figures[key]) for key in TIMED} | {
        "Wins by place in the turn order, %": by_order
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("rules", "bazaar"), ("mode", "quick")):
        choices = [choice.value for choice in KAROBAR.game.options[name].choices]
        parser.add_argument(f"--{name}", choices=choices, default=default)
    parser.add_argument("--bot", choices=KAROBAR.bots.players, default="normal", help="in every seat")
    parser.add_argument("--seats", type=int, nargs="+", default=range(2, 7))
    parser.add_argument("--games", type=int, default=1000, help="for each number of seats")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--workers", type=int)
    asked = parser.parse_args()
    options = {"rules": asked.rules, "mode": asked.mode}
    columns = [
        column(asked.bot, seats, options, asked.games, asked.seed, asked.workers) for seats in asked.seats
    ]
    print(f"| {asked.games:,} games each |", *(f"{seats} seats |" for seats in asked.seats))
    print("| --- " * (1 + len(columns)) + "|")
    for label in columns[0]:
        print(f"| {label} |", *(f"{each[label]} |" for each in columns))


if __name__ == "__main__":
    main()
