"""Keeps a second copy of the game, kept from the events alone, which the views must always match."""

from collections import Counter, defaultdict

from tests.engine.karmaka.table import GAME, ZONES

PACK = sorted(kind for kind, card in GAME.data()["cards"].items() for _ in range(card["copies"]))
WELL, RUINS = ("well", None), ("ruins", None)
FACE_UP = ("ruins", "deeds", "centre")
SEEN_BY_OWNER = ("hand", "future", "lifted")


def everywhere(state):
    """Returns the cards of every place together, sorted."""
    played = [*state.resolving.centre, *state.resolving.lifted] if state.resolving else []
    held = [card for player in state.players for zone in ZONES for card in getattr(player, zone)]
    return sorted([*state.well, *state.ruins, *played, *held])


class Chronicle:
    """Tracks every zone's size, and the cards of each that anyone may see, as told to those who may."""

    def __init__(self, state):
        self.sizes, self.cards = Counter({WELL: 64}), defaultdict(Counter)
        self.rungs, self.rings = [0] * len(state.players), [player.rings for player in state.players]
        self.whisper_due = None

    def hear(self, event):
        if self.whisper_due:
            (source, to, listeners), self.whisper_due = self.whisper_due, None
            assert (event.body["type"], event.audience) == ("seen", listeners)
            self._carry(event.body["cards"], source, to)
            return
        assert event.audience is None, "a whisper comes only where the rules call for one"
        match event.body:
            case {"type": "moved", "source": source, "to": to, "count": count, "cards": cards}:
                self._moved(tuple(source.values()), tuple(to.values()), count, cards)
            case {"type": "shown", "seat": seat, "target": target, "count": count} if count:
                self.whisper_due = ("hand", target), ("hand", target), tuple(sorted([seat, target]))
            case {"type": "refilled", "count": count}:
                assert (self.sizes[WELL], self.sizes[RUINS] - count) == (0, 3)
                self.sizes[WELL], self.sizes[RUINS] = count, 3
            case {"type": "climbed", "seat": seat, "spent": spent}:
                self.rungs[seat] += 1
                self.rings[seat] -= spent
            case {"type": "ring", "seat": seat}:
                self.rings[seat] += 1
            case {"type": "died", "seat": seat}:
                assert self.sizes["hand", seat] == self.sizes["deck", seat] == 0

    def _moved(self, source, to, count, cards):
        assert 0 < count <= self.sizes[source]
        self.sizes.update({source: -count, to: count})
        assert (cards is not None) == (source[0] in FACE_UP or to[0] in FACE_UP)
        if cards:
            self._carry(cards, source, to)
        elif listeners := {seat for zone, seat in (source, to) if zone in SEEN_BY_OWNER}:
            self.whisper_due = source, to, tuple(sorted(listeners))

    def _carry(self, cards, source, to):
        self.cards[source].subtract(cards)
        self.cards[to].update(cards)

    def check(self, state):
        assert everywhere(state) == PACK, "each of the 64 cards is in exactly one place"
        assert self.whisper_due is None
        view = GAME.public_view(state)
        shared = [self.sizes[WELL], self.sizes[RUINS], self.sizes["centre", None]]
        assert shared == [view["well"], len(view["ruins"]), view["centre"] is not None]
        for seat, player in enumerate(view["players"]):
            lifted = view["lifted"] if seat == view["actor"] else 0
            sizes = [player["hand"], player["deck"], len(player["deeds"]), player["future"], lifted]
            assert [self.sizes[zone, seat] for zone in (*ZONES, "lifted")] == sizes
            assert (self.rungs[seat], self.rings[seat]) == (player["rung"], player["rings"])
            assert player["rings"] >= 0
            for zone in ("hand", "deeds", "future"):
                assert sorted(self.cards[zone, seat].elements()) == sorted(getattr(state.players[seat], zone))
            assert not (player["resigned"] and (player["rung"] == 4 or seat in GAME.waiting_on(state)))
