"""Runs the random-play suite at length, with totals. `scripts/random-play` starts this."""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from app.games import GAMES
from tests.engine.random_play import play_numbered


def _play(game_id, audit_share, number):
    return play_numbered(GAMES[game_id].game, number, audit_share)


def _tallies(play, numbers, jobs):
    if jobs == 1:
        yield from map(play, numbers)
    else:
        with ProcessPoolExecutor(jobs) as pool:
            yield from pool.map(play, numbers, chunksize=10)


def _at_least_one(text):
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return number


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="scripts/random-play", description="Plays and checks random games.")
    parser.add_argument("--games", type=_at_least_one, default=100, help="how many of each (default: 100)")
    parser.add_argument("--jobs", type=_at_least_one, default=1, help="processes (default: 1)")
    parser.add_argument("--game", choices=GAMES, help="only this one")
    parser.add_argument("--first", type=int, default=0, help="the first game's number, which is its seed")
    parser.add_argument(
        "--audit",
        type=float,
        default=0.01,
        metavar="SHARE",
        help="the share of positions in which every view and listed action is tried (default: 0.01)",
    )
    args = parser.parse_args(arguments)
    numbers = range(args.first, args.first + args.games)
    for game_id in [args.game] if args.game else GAMES:
        totals = Counter()
        for tally in _tallies(partial(_play, game_id, args.audit), numbers, args.jobs):
            totals.update(tally)
            if totals["games"] % 500 == 0:
                print(f"{game_id}: {totals['games']:,} of {args.games:,}", file=sys.stderr)
        print(f"{game_id}: no check failed, with {args.audit * 100:g}% of positions audited")
        for name, count in sorted(totals.items(), key=lambda item: (":" in item[0], item[0].lower())):
            print(f"{count:>14,}  {name}")


if __name__ == "__main__":
    main()
