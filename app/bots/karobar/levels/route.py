"""Finds the best use of Nudges, flights and the Hold, by working back from the Bell over every roll."""

from collections.abc import Sequence
from operator import mul

from app.bots.karobar.levels.hazards import UNBUILT_RENT, Hazards
from app.bots.karobar.model.situation import Situation

ODDS = [(6 - abs(total - 7)) / 36 for total in range(2, 13)]
DOUBLES = 1 / 6
TAILWIND = 1 / 16
FADE = 0.8
"""With each roll, this much of today's board is left as it turns into the board once built."""
MOST_ROLLS = 18

Layer = list[list[float]]
"""A layer values the rest of the game for a piece about to roll, by Nudges in hand and then by space."""


class Route:
    def __init__(self, situation: Situation, hazards: Hazards) -> None:
        self._situation, self._amounts = situation, situation.amounts
        self._spaces: dict[str, list[int]] = {}
        for space, printed in enumerate(situation.board):
            self._spaces.setdefault(printed["kind"], []).append(space)
        bonus = situation.view["stage"] == "bonus"
        rolls = round((situation.turns_left - bonus) * (1 + DOUBLES)) + bonus
        self._layers: list[Layer] = [[[0.0] * len(situation.board)] * (self._amounts["max_nudges"] + 1)]
        for later in reversed(range(min(rolls, MOST_ROLLS))):
            fresh, boards = FADE**later, zip(hazards.today, hazards.lasting, strict=True)
            layer = self._before_roll([last + fresh * (now - last) for now, last in boards])
            self._layers.append(_with_unbuilt(layer, hazards.unbuilt_rate * (1 - fresh)))

    def value_at(self, space: int, nudges: int, rolls_lost: int = 0) -> float:
        return self._layers[max(0, len(self._layers) - 1 - rolls_lost)][nudges][space]

    def held(self, nudges: int, turns: int) -> float:
        """Values sitting out so many turns in the Hold, unless doubles open it, and then paying the bond."""
        [hold], stays = self._spaces["hold"], (1 - DOUBLES) ** turns
        bond = self._amounts["bond"] if len(self._layers) - 1 > turns else 0
        return (1 - stays) * self.value_at(hold, nudges) + stays * (self.value_at(hold, nudges, turns) - bond)

    def sent_to_hold(self, nudges: int) -> float:
        return max(self.held(nudges, 0), self.held(nudges, self._amounts["max_misses"]))

    def arrivals(self, landings: Sequence[float], nudges: int) -> list[float]:
        """Returns, by space, the worth of being brought there by a roll, with all that it allows."""
        after = self._layers[-1][nudges]
        richer = self._layers[-1][min(nudges + 1, self._amounts["max_nudges"])]
        values = [here + rest for here, rest in zip(landings, after, strict=True)]
        for space in self._spaces["lounge"]:
            values[space] = richer[space]
        for space in self._spaces["dispatch"]:
            values[space] += TAILWIND * (richer[space] - after[space])
        for space in self._spaces["audit"]:
            values[space] = max(after[space] - self._amounts["audit_fine"], self.sent_to_hold(nudges))
        settled = {airport: values[airport] for airport in self._spaces["airport"]}
        for start in settled:
            flights = (value - self._fare(start, end) for end, value in settled.items() if end != start)
            values[start] = max(values[start], landings[start] + max(flights))
        return values

    def _fare(self, start: int, end: int) -> int:
        situation = self._situation
        return (
            0
            if situation.seat in (situation.owner(start), situation.owner(end))
            else int(self._amounts["fare"])
        )

    def _before_roll(self, landings: Sequence[float]) -> Layer:
        layer: Layer = []
        poorer: list[float] = []
        for nudges in range(self._amounts["max_nudges"] + 1):
            lap = self.arrivals(landings, nudges)
            # The board is unrolled past Zero Meridian, so that a move is a plain sum.
            ends = [*lap, lap[0] + self._amounts["landing_on_meridian"]]
            ends += [each + self._amounts["passing_meridian"] for each in lap[1 : len(ODDS) + 3]]
            best = [*map(max, ends[2:], poorer[1:], poorer[3:])] if poorer else ends[2:]
            layer.append([sum(map(mul, ODDS, best[space : space + len(ODDS)])) for space in range(len(lap))])
            poorer = ends
        return layer


def _with_unbuilt(layer: Layer, chance: float) -> Layer:
    """Subtracts the chance of a rent that nobody charges yet, which costs itself or a Nudge."""
    return [[each - chance * UNBUILT_RENT for each in layer[0]]] + [
        [each - chance * min(UNBUILT_RENT, each - less) for each, less in zip(row, poorer, strict=True)]
        for row, poorer in zip(layer[1:], layer, strict=False)
    ]
