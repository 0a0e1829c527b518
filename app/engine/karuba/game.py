"""Implements the game contract for Karuba."""

from collections.abc import Mapping, Sequence

from msgspec import to_builtins

from app.engine.chance import Chance
from app.engine.contract import Choice, Event, Game, Json, Option, Piece, RecordKind, Result, Shown, Step
from app.engine.finale import Finale
from app.engine.karuba import length
from app.engine.karuba.actions import read_action
from app.engine.karuba.content import components, grid
from app.engine.karuba.content.components import COLOURS, TILES, artifact_stack
from app.engine.karuba.over_days import KarubaOverDays
from app.engine.karuba.rules import challenge, flow, layout, legal
from app.engine.karuba.state import Island, State
from app.engine.karuba.story import figures
from app.engine.karuba.story.finale import finale_of
from app.engine.karuba.views import cache, view
from app.engine.length import Estimate
from app.phrases import t, tc

_PIECES = (
    Piece("parrot", t("Parrot")),
    Piece("monkey", t("Monkey")),
    Piece("jaguar", t("Jaguar")),
    Piece("frog", t("Frog")),
    Piece("turtle", t("Turtle")),
    Piece("toucan", t("Toucan")),
    Piece("butterfly", t("Butterfly")),
    Piece("crab", t("Crab")),
)

_SETUP = Option(
    t("Explorers and temples"),
    "random",
    (
        Choice("random", tc("how the pieces are set out", "Random"), t("Straight into the game")),
        Choice(
            "chosen",
            tc("how the pieces are set out", "Chosen"),
            # Translators: "Them" is the explorers and temples.
            t("Take turns to set them out"),
        ),
    ),
)

_SEAT_COUNTS = range(1, components.MAX_SEATS + 1)

_DATA: Json = {
    "colours": list(COLOURS),
    "tiles": {str(number): to_builtins(tile) for number, tile in TILES.items()},
    "cells": list(grid.CELLS),
    "beach": {str(label): spot._asdict() for label, spot in grid.BEACH_SPOTS.items()},
    "jungle": {str(label): spot._asdict() for label, spot in grid.JUNGLE_SPOTS.items()},
    "points": dict(components.POINTS),
    "stacks": {str(seats): artifact_stack(seats) for seats in _SEAT_COUNTS},
    "box_seats": list(components.BOX_SEATS),
}
"""This holds only ids and numbers, so it is the same in every language."""


class Karuba(Game[State]):
    id = "karuba"
    # Translators: A game's name. Write it in your own script, and do not translate it.
    title = t("Karuba")
    blurb = t(
        "Everyone gets the same tile. Lay it as jungle path, or spend it to race an explorer to its temple."
    )
    credit = t("By Rüdiger Dorn, published by HABA. This is an unofficial version, with our own art.")
    min_age = 8
    # Translators: Three words on a game's card, for what it is like to play.
    feel = (t("Calm"), t("A puzzle"), t("No waiting"))
    min_seats = _SEAT_COUNTS[0]
    max_seats = _SEAT_COUNTS[-1]
    pieces = _PIECES
    options: Mapping[str, Option] = {"setup": _SETUP}
    link_options = ("challenge",)
    rules_version = 1
    state_format = 1
    state_type = State
    record_kinds: Mapping[str, RecordKind] = {"score": RecordKind(t("Best score"))}
    over_days = KarubaOverDays()

    def data(self) -> Json:
        return _DATA

    def settle_options(self, chosen: Mapping[str, object]) -> dict[str, str]:
        """A `challenge` brings its own layout, and so stands in for `setup`. Null calls it off."""
        settled = super().settle_options(
            {name: value for name, value in chosen.items() if name != "challenge"}
        )
        if chosen.get("challenge") is None:
            return settled
        challenge.read(chosen["challenge"])
        return {"challenge": str(chosen["challenge"]).strip().lower()}

    def start(self, seats: int, options: Mapping[str, str], chance: Chance) -> tuple[State, list[Event]]:
        again = challenge.read(options["challenge"]) if "challenge" in options else None
        state = State(
            islands=[Island() for _ in range(seats)],
            stacks={colour: artifact_stack(seats) for colour in COLOURS},
            order=again.order if again else chance.shuffled(TILES, "tiles"),
            to_beat=again.score if again else None,
        )
        told: list[Json] = [{"type": "began"}]
        if again:
            told += [flow.set_out(state, None, colour, pair) for colour, pair in again.layout.items()]
        elif options["setup"] == "random":
            told += [flow.draw_pair(state, chance) for _ in layout.free_colours(state.layout)]
        return state, [Event(body) for body in (*told, *flow.settle(state, chance))]

    def waiting_on(self, state: State) -> list[int]:
        return flow.waiting_on(state)

    def legal(self, state: State, seat: int) -> list[Json]:
        return legal.legal(state, seat)

    def apply(self, state: State, seat: int, action: Json, chance: Chance) -> list[Event]:
        return [
            Event(body) for body in (flow.act(state, seat, read_action(action)), *flow.settle(state, chance))
        ]

    def public_view(self, state: State) -> Json:
        return view.public_view(state)

    def private_view(self, state: State, seat: int) -> Json:
        return view.private_view(state, seat)

    def show(self, state: State, seats: int, before: Shown | None = None) -> Shown:
        return cache.show(state, before)

    def result(self, state: State) -> Result | None:
        """Ranks the players (KU-32), with those who resigned below the rest."""
        if not state.ended:
            return None
        standings = [(not island.resigned, island.score, len(island.tiles)) for island in state.islands]
        return Result.ranked(standings, [island.score for island in state.islands], state.ended)

    def story(self, steps: Sequence[Step], result: Result) -> Json:
        return figures.story_figures(steps, result)

    def finale(self, steps: Sequence[Step], result: Result) -> Finale:
        return finale_of(steps, result)

    def estimate(self, seats: int, people: int, options: Mapping[str, str]) -> Estimate:
        return length.estimate(seats, people, options)

    def records(self, steps: Sequence[Step], result: Result) -> Mapping[str, list[int]]:
        return {"score": result.scores}
