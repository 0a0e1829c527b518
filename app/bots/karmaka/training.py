"""Learns weights.json from two-player games. Run it as `python -m app.bots.karmaka.training`."""

import json
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from math import tanh
from random import Random
from typing import NamedTuple

from app.bots import random_bot
from app.bots.contract import Bot
from app.bots.karmaka import hard, normal
from app.bots.karmaka.evaluation import WEIGHTS, Judge, position
from app.bots.karmaka.traits import Position, traits
from app.bots.matches import observation
from app.engine.chance import HashChance
from app.engine.karmaka import Karmaka
from app.engine.karmaka.rules import flow, lives
from app.engine.karmaka.rules.play import Play

GAME = Karmaka()
LESSONS = (1500, 700)
"""These are the numbers of games played by `normal`, and then by `hard` with what it has learnt so far."""
HURRIED = ((1, 3), (1, 1))
SLIPS = 0.06
"""This is the share of answers given at random, to learn what bad ones cost."""
HINDSIGHT = 0.6
"""This is the lambda of TD(lambda)."""
PASSES = 12
RIDGE = 3.0

Weights = dict[str, float]
Row = list[tuple[int, float]]


class PlayedGame(NamedTuple):
    turns: list[tuple[Position, Position]]
    first_seat_won: bool


def play(bot: Bot, seed: str) -> PlayedGame:
    rng, chance = Random(seed), HashChance(seed.encode())
    state, _ = GAME.start(2, GAME.settle_options({}), chance)
    turns: list[tuple[Position, Position]] = []
    while True:
        # Without the next turn on the agenda, the engine stops just where a search does.
        del state.agenda[:1]
        flow.settle(Play(state, chance))
        while waiting_on := GAME.waiting_on(state):
            seen = observation(GAME, state, waiting_on[0], seed=rng.getrandbits(48))
            action = random_bot.choose(seen) if rng.random() < SLIPS else bot(seen)
            GAME.apply(state, seen.seat, action or {}, chance)
        if state.ended:
            return PlayedGame(turns, state.winning_team == 0)
        turns.append((position(state, 0), position(state, 1)))
        lives.begin_turn(Play(state, chance), 1 - state.actor)


def fit(games: Sequence[PlayedGame]) -> Weights:
    """Fits a logistic regression of each turn's odds on those that followed, by Newton's method."""
    columns: dict[str, int] = {}
    rows = [[_row(turn, columns) for turn in game.turns] for game in games]
    weights, curvature = [0.0] * len(columns), _curvature(rows, len(columns))
    for done in range(PASSES):
        slope = [-RIDGE * weight for weight in weights]
        for game, turns in zip(games, rows, strict=True):
            target = float(game.first_seat_won)
            for row in reversed(turns):
                odds = (1 + tanh(sum([weights[at] * amount for at, amount in row]) / 2)) / 2
                for at, amount in row:
                    slope[at] += (target - odds) * amount
                # At first there are no odds worth learning from, only the results.
                target = target if done < 2 else odds + HINDSIGHT * (target - odds)
        weights = [weight + step for weight, step in zip(weights, _solve(curvature, slope), strict=True)]
    return {name: round(weights[at], 4) for name, at in sorted(columns.items())}


def _row(turn: tuple[Position, Position], columns: dict[str, int]) -> Row:
    lead: dict[int, float] = defaultdict(float)
    for sign, player in zip((1, -1), turn, strict=True):
        for name, amount in traits(player):
            lead[columns.setdefault(name, len(columns))] += sign * amount
    return [(at, amount) for at, amount in lead.items() if amount]


def _curvature(rows: list[list[Row]], size: int) -> list[list[float]]:
    """Estimates the curvature from every fifth turn, at typical odds. It sets how fast the fit settles."""
    matrix = [[RIDGE * (one == other) for other in range(size)] for one in range(size)]
    for row in (row for turns in rows for row in turns[::-5]):
        for one, amount in row:
            line = matrix[one]
            for other, more in row:
                line[other] += 5 * 0.16 * amount * more
    return matrix


def _solve(matrix: list[list[float]], wanted: list[float]) -> list[float]:
    """Solves by Gauss-Jordan elimination, which needs no pivoting for a positive definite matrix."""
    lines = [[*line, each] for line, each in zip(matrix, wanted, strict=True)]
    for at in range(len(lines)):
        pivot = [each / lines[at][at] for each in lines[at]]
        lines = [[each - line[at] * part for each, part in zip(line, pivot, strict=True)] for line in lines]
        lines[at] = pivot
    return [line[-1] for line in lines]


def learn(lessons: Sequence[int] = LESSONS) -> Weights:
    games: list[PlayedGame] = []
    bot: Bot = normal.choose
    for lesson, count in enumerate(lessons):
        games += [play(bot, f"lesson {lesson} game {number}") for number in range(count)]
        weights = fit(games)
        bot = partial(hard.choose, judge=Judge(weights), heats=HURRIED)
    return weights


if __name__ == "__main__":
    WEIGHTS.write_text(json.dumps(learn(), indent=2) + "\n", encoding="utf-8")
