"""Moves cards between zones, and tells each player what they may know of it (KM-4 to KM-6, KM-24)."""

from typing import Any

from app.engine.chance import Chance
from app.engine.contract import Event
from app.engine.karmaka.agenda import AnyItem
from app.engine.karmaka.cards import RUINS_KEPT
from app.engine.karmaka.rules.zones import FACE_UP, SEEN_BY_OWNER, WELL, Zone, cards_in
from app.engine.karmaka.state import State


class Play:
    """Holds the state, the source of chance and the events so far, while one action is carried out."""

    def __init__(self, state: State, chance: Chance) -> None:
        self.state = state
        self.chance = chance
        self.events: list[Event] = []

    def tell(self, kind: str, /, **facts: Any) -> None:
        self.events.append(Event({"type": kind, **facts}))

    def whisper(self, listeners: set[int], kind: str, /, **facts: Any) -> None:
        self.events.append(Event({"type": kind, **facts}, tuple(sorted(listeners))))

    def then(self, *items: AnyItem) -> None:
        """Puts these next on the agenda, in this order, before whatever was already waiting."""
        self.state.agenda.extend(reversed(items))

    def move_at(self, source: Zone, index: int, to: Zone) -> None:
        self._arrive([cards_in(self.state, source).pop(index)], source, to)

    def move_all(self, source: Zone, to: Zone) -> None:
        """Moves a whole pile, the bottom card first."""
        pile = cards_in(self.state, source)
        cards, pile[:] = list(pile), []
        self._arrive(cards, source, to)

    def take(self, source: Zone, to: Zone, count: int, at_random: bool = False) -> None:
        """Moves `count` cards one at a time, or as many as there are."""
        cards: list[str] = []
        for _ in range(count):
            if source == WELL and not self.state.well and len(self.state.ruins) > RUINS_KEPT:
                # Those taken so far are told first, so that the Well is seen to be empty.
                self._arrive(cards, source, to)
                cards = []
                self._refill_well()
            if pile := cards_in(self.state, source):
                cards.append(pile.pop(self.chance.draw(len(pile), "hand") if at_random else -1))
        self._arrive(cards, source, to)

    def _refill_well(self) -> None:
        state = self.state
        state.well = self.chance.shuffled(state.ruins[:-RUINS_KEPT], "well")
        del state.ruins[:-RUINS_KEPT]
        self.tell("refilled", count=len(state.well))

    def _arrive(self, cards: list[str], source: Zone, to: Zone) -> None:
        if not cards:
            return
        pile = cards_in(self.state, to)
        pile += cards
        if to.name == "hand":
            pile.sort()
        public = source.name in FACE_UP or to.name in FACE_UP
        way = {"source": source.shown(), "to": to.shown()}
        self.tell("moved", **way, count=len(cards), cards=cards if public else None)
        seers = {zone.seat for zone in (source, to) if zone.name in SEEN_BY_OWNER and zone.seat is not None}
        if seers and not public:
            self.whisper(seers, "seen", cards=cards)
