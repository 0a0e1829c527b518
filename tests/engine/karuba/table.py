"""Stages a game of Karuba for a test. Staging reaches into the state; play goes through the contract.

table = Table(2, tiles=[1, 6])
table.lay(A, A2=13, B2=14)
table.play({A: ("blue", "B2"), B: "C3"})
assert table.island(A)["score"] == 2
"""

from app.engine.chance import HashChance
from app.engine.karuba import Karuba
from app.engine.karuba.content.components import TILES
from app.engine.karuba.state import Pair
from tests.engine.table import ContractTable

GAME = Karuba()
A, B, C, D, E, F = range(6)
SPECTATOR = None

LAYOUT = {"blue": (20, 30), "brown": (70, 80), "purple": (40, 60), "yellow": (100, 10)}
"""Each pair is (beach, jungle), as in the rulebook's examples."""
GATES = {"blue": ("C1", 7), "brown": ("F2", 8), "purple": ("F1", 25), "yellow": ("A1", 26)}
"""These give the cell before each temple of that layout, and a crossroads for it."""
CODE = "17-12673590" + "0123456789abcdefghijklmnopqrstuvwxyz"
"""This challenge has that layout, the tiles from 1 to 36, and 17 to beat."""
CELLS = [column + row for row in "12345" for column in "ABCDEF"]


class Table(ContractTable):
    """Round `round` is open on empty islands, and `tiles` come next, the current one first.

    With `layout=None` the first pick of a chosen setup is open instead.
    """

    game = GAME

    def __init__(self, seats=2, *, layout=LAYOUT, tiles=(), round=1):
        self.chance = HashChance(b"table")
        self.state, self.events = GAME.start(seats, {"setup": "chosen"}, self.chance)
        self.state.order = list(range(1, 37))
        if layout:
            self.state.layout = {colour: Pair(*pair) for colour, pair in layout.items()}
            self.state.round = round
        self.stack(*tiles)

    # Staging

    def stack(self, *tiles):
        """Make the first the current tile, with the others to follow. Each swaps with the one in its way."""
        order = self.state.order
        for place, tile in enumerate(tiles, start=max(self.state.round - 1, 0)):
            other = order.index(tile)
            order[other], order[place] = order[place], tile

    def lay(self, seat, **tiles):
        """Lays tiles by cell, each with its treasure."""
        island = self.state.islands[seat]
        island.tiles |= tiles
        island.treasure |= {cell: kind for cell, tile in tiles.items() if (kind := TILES[tile].treasure)}

    def stand(self, seat, **places):
        """Stands explorers on a cell, taking its treasure, or in "temple", taking the top artifact."""
        island = self.state.islands[seat]
        for colour, place in places.items():
            island.explorers[colour] = place
            island.treasure.pop(place, None)
            if place == "temple":
                island.artifacts[colour] = self.state.stacks[colour].pop(0)

    def at_the_gate(self, seat, *colours):
        """Stands explorers one step from their temples."""
        for colour in colours:
            cell, tile = GATES[colour]
            self.lay(seat, **{cell: tile})
            self.stand(seat, **{colour: cell})

    def give(self, seat, **collected):
        """Gives so many of `crystal` and `nugget`."""
        self.state.islands[seat].collected |= collected

    # Playing

    def choose(self, seat, choice):
        """A cell places, (colour, destination) moves and None passes."""
        self.send(seat, as_action(choice, self.round))

    def refused(self, seat, choice):
        return self.refusal_of(seat, as_action(choice, self.round))

    def play(self, choices=None):
        """Finish the round with these choices by seat. The others pass."""
        for seat in self.waiting_on:
            self.choose(seat, (choices or {}).get(seat))

    def play_out(self):
        while not self.result:
            self.play()

    def pick(self, seat, colour, beach, jungle):
        self.act(seat, "pick", colour=colour, beach=beach, jungle=jungle)

    # Looking

    def island(self, seat):
        return self.view()["islands"][seat]

    def destinations(self, seat, colour):
        return {move["to"] for move in self.legal(seat, "move") if move["colour"] == colour}

    @property
    def round(self):
        return self.view()["round"]

    @property
    def scores(self):
        return [island["score"] for island in self.view()["islands"]]


def as_action(choice, round):
    if choice is None:
        return {"type": "pass", "round": round}
    if isinstance(choice, str):
        return {"type": "place", "round": round, "cell": choice}
    return {"type": "move", "round": round, "colour": choice[0], "to": choice[1]}
