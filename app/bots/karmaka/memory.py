"""Remembers where the cards are that a seat has seen go face down (KM-6)."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from app.engine.contract import Json

PileKey = tuple[str, int | None]
"""A pile is named by its zone and its owner."""

_FACE_DOWN = ("well", "deck", "future")


class Memory:
    """Piles are followed from the top, so the history need not start with the deal."""

    def __init__(self, history: Sequence[Json]) -> None:
        self.piles: dict[PileKey, list[str | None]] = defaultdict(list)
        """Each pile is listed from the bottom up, with None for a card that was not seen."""
        self.hands: dict[int, list[str]] = defaultdict(list)
        self.mingled: dict[int, list[str]] = defaultdict(list)
        """These cards, by seat, are either still in the Hand or have been saved. Nobody else saw which."""
        for event, following in pairwise([*history, {"type": None}]):
            seen = following["cards"] if following["type"] == "seen" else None
            if event["type"] == "moved":
                self._move(event["source"], event["to"], event["cards"] or seen or [None] * event["count"])
            elif event["type"] == "shown" and seen:
                self._show(event["target"], seen)

    def _move(self, source: Json, to: Json, cards: Sequence[str | None]) -> None:
        if (source["zone"], to["zone"]) == ("future", "hand"):
            self._bring_up(source["seat"], len(cards))
            return
        for card in cards:
            if source["zone"] == "hand":
                self._leave_hand(source["seat"], card, saved=to["zone"] == "future")
            elif source["zone"] in _FACE_DOWN:
                card = self._leave_pile(source["zone"], source["seat"], card)
            if to["zone"] in _FACE_DOWN:
                self.piles[to["zone"], to["seat"]].append(card)
            elif to["zone"] == "hand" and card:
                self.hands[to["seat"]].append(card)

    def _bring_up(self, seat: int, count: int) -> None:
        """Transmigrate takes a card from any depth (KM-32), and only a rebirth takes more (KM-30)."""
        self.mingled[seat] += filter(None, self.piles.pop(("future", seat), []))
        if count > 1:
            self.hands[seat] += self.mingled.pop(seat)

    def _leave_hand(self, seat: int, card: str | None, saved: bool) -> None:
        if card is None:
            known = self.hands.pop(seat, []) + self.mingled.pop(seat, [])
            self.mingled[seat] = known if saved else []
        elif card in self.hands[seat]:
            self.hands[seat].remove(card)
        elif card in self.mingled[seat]:
            self.mingled[seat].remove(card)

    def _leave_pile(self, zone: str, seat: int, card: str | None) -> str | None:
        pile = self.piles[zone, seat]
        if pile and (remembered := pile.pop()):
            return card or remembered
        if zone == "future" and card is None:
            self.mingled[seat].clear()
        elif zone == "future" and card in self.mingled[seat]:
            self.mingled[seat].remove(card)
        return card

    def _show(self, seat: int, cards: list[str]) -> None:
        for card in cards:
            self._leave_hand(seat, card, saved=False)
        self.hands[seat] += cards
