"""Guesses whole states that agree with an observation. Each has only the rest of this turn on its agenda."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from app.bots.contract import Observation
from app.bots.karmaka.memory import Memory
from app.engine.contract import Json
from app.engine.karmaka import agenda
from app.engine.karmaka.cards import CARDS, COLOURS, WHOLE_PACK
from app.engine.karmaka.state import Glimpse, Player, Resolving, State

PICKINESS = 4
"""A card that a rival saved unseen is guessed to be the first of this many that suits their colour."""

Pile = list[str | None]


def guess(observation: Observation, memory: Memory, rng: Random) -> State:
    view, private = observation.view, observation.view["private"]
    pack = _Pack(observation, rng)
    glimpse = Glimpse(**private["glimpse"]) if view["question"].get("source") == "shown" else None
    placed = {
        seat: _recall(player, seat, memory, glimpse, pack)
        for seat, player in enumerate(view["players"])
        if seat != observation.seat
    }
    placed[observation.seat] = list(private["hand"]), list(private["future"])
    well = pack.claim(memory.piles["well", None], view["well"])
    decks = [
        pack.claim(memory.piles["deck", seat], each["deck"]) for seat, each in enumerate(view["players"])
    ]
    players = [
        Player(
            future=pack.fill_future(placed[seat][1]),
            hand=sorted(pack.fill(placed[seat][0])),
            deck=pack.fill(decks[seat]),
            deeds=list(player["deeds"]),
            **{key: player[key] for key in ("team", "rung", "rings", "life", "resigned")},
        )
        for seat, player in enumerate(view["players"])
    ]
    state = State(players, pack.fill(well), view["actor"], list(view["ruins"]), glimpse=glimpse)
    _resume(state, observation)
    return state


class _Pack:
    """Holds the cards that are not in plain sight, shuffled."""

    def __init__(self, observation: Observation, rng: Random) -> None:
        view, private = observation.view, observation.view["private"]
        deeds = [card for player in view["players"] for card in player["deeds"]]
        seen = [
            *view["ruins"],
            view["centre"],
            *deeds,
            *private["hand"],
            *private["future"],
            *private["lifted"],
        ]
        self.rng, self._cards = rng, list((Counter(WHOLE_PACK) - Counter(seen)).elements())
        rng.shuffle(self._cards)

    def claim(self, remembered: Pile, size: int) -> Pile:
        """Returns a pile of that size with the remembered cards on top, unless they are seen elsewhere."""
        pile: Pile = [None] * size
        for place, card in zip(reversed(range(size)), reversed(remembered), strict=False):
            if card and card in self._cards:
                # Always taking the first copy would leave the others nearer the end that is dealt from.
                copies = [at for at, each in enumerate(self._cards) if each == card]
                pile[place] = self._cards.pop(self.rng.choice(copies))
        return pile

    def fill(self, pile: Pile) -> list[str]:
        return [card or self._cards.pop() for card in pile]

    def fill_future(self, pile: Pile) -> list[str]:
        known = [CARDS[card].colour for card in pile if card and CARDS[card].colour in COLOURS]
        suits = (self.rng.choice(known or COLOURS), "mosaic")
        return [card or self._one_of(suits) for card in pile]

    def _one_of(self, suits: tuple[str, ...]) -> str:
        places = self.rng.choices(range(len(self._cards)), k=PICKINESS)
        return self._cards.pop(
            next((at for at in places if CARDS[self._cards[at]].colour in suits), places[0])
        )


def _recall(
    player: Json, seat: int, memory: Memory, glimpse: Glimpse | None, pack: _Pack
) -> tuple[Pile, Pile]:
    """Returns what is remembered of another player's Hand and Future Life."""
    held = Counter(memory.hands[seat])
    shown = glimpse.cards if glimpse and glimpse.seat == seat else []
    hand = pack.claim([*(held - Counter(shown)).elements(), *shown], player["hand"])
    future = pack.claim(memory.piles["future", seat], player["future"])
    gaps = [(pile, place) for pile in (hand, future) for place, card in enumerate(pile) if card is None]
    pack.rng.shuffle(gaps)
    for (pile, place), card in zip(gaps, memory.mingled[seat], strict=False):
        [pile[place]] = pack.claim([card], 1)
    return hand, future


def _resume(state: State, observation: Observation) -> None:
    view, question = observation.view, observation.view["question"]
    if question["kind"] == "play":
        state.agenda = [agenda.PlayCard(question["extra"])]
        return
    if question["kind"] == "rings":
        state.agenda = [agenda.Rebirth(), agenda.SpendRings(question["short"])]
        return
    ability, rivals = list(CARDS[view["abilities"][-1]].ability), state.rivals()
    played = state.resolving = Resolving(
        [view["centre"]],
        list(view["abilities"]),
        view["target"],
        picked=[view["target"]] if view["target"] in rivals else [],
        lifted=list(view["private"]["lifted"]),
    )
    if question["kind"] == "offer":
        played.grants_play = agenda.GrantPlay() in ability
        state.agenda = [
            agenda.Offer(
                (observation.seat,) if played.picked else tuple(rivals[rivals.index(observation.seat) :])
            )
        ]
        return
    while not _is_asking(ability[0], question):
        del ability[0]
    if isinstance(ability[0], agenda.PickCard):
        played.cards_picked = ability[0].times - question["times"]
        ability[0] = replace(ability[0], times=question["times"])
    elif question["kind"] == "number":
        played.cards_picked = observation.legal[-1]["number"] - 1
    state.agenda = [agenda.KarmicCost(), *reversed(ability)]


def _is_asking(item: agenda.AgendaItem, question: Json) -> bool:
    return bool(
        item.__struct_config__.tag == question["kind"] and getattr(item, "to", None) == question.get("to")
    )
