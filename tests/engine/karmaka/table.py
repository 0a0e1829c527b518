"""Stages a game of Karmaka for a test. Staging reaches into the state; play goes through the contract.

table = Table(3)
table.set(A, hand="vengeance peek", rung=WOLF, rings=2)
table.set(C, deeds="jubilee peek")
table.use("vengeance", C)
table.refuse()
assert table.ruins == "peek vengeance"

Cards are kinds, in a list or with spaces between. Piles are written from the bottom up.
"""

from app.engine.chance import HashChance
from app.engine.karmaka import Karmaka
from app.engine.karmaka.agenda import BeginTurn, PlayCard
from app.engine.karmaka.cards import WHOLE_PACK
from app.engine.karmaka.rules import flow
from app.engine.karmaka.rules.play import Play
from tests.engine.table import ContractTable

GAME = Karmaka()
A, B, C, D = range(4)
SPECTATOR = None
BEETLE, SNAKE, WOLF, APE, TRANSCENDENCE = range(5)
ZONES = ("hand", "deck", "deeds", "future")
SPARES = ("transmigrate", "longevity", "dwindle", "recycle")


def kinds(cards):
    return cards.split() if isinstance(cards, str) else list(cards)


class Table(ContractTable):
    """The actor has drawn and is to play. The cards are in the Well, and staging takes them from there.

    Each of the others has a Deck of one spare card, so as not to die at once. In 2v1, A is the lone player.
    """

    game = GAME

    def __init__(self, seats=2, *, actor=A, teams=False, seed=0):
        self.chance = HashChance(f"table {seed}".encode())
        self.state, _ = GAME.start(seats, {"sides": "single"}, self.chance)
        self.state.well, self.events = self.chance.shuffled(WHOLE_PACK, "well"), []
        for seat, player in enumerate(self.state.players):
            player.hand, player.deck = [], []
            if seat != actor:
                self.set(seat, deck=SPARES[seat])
            if teams:
                player.team = min(seat, 1) if seats == 3 else seat % 2
        self.to_play(actor)

    # Staging

    def set(self, seat, **fields):
        """Sets any of `hand`, `deck`, `deeds`, `future`, `rung`, `rings`, `life` and `resigned`.

        A zone may be a number, for so many cards of any kind: name the cards that matter first.
        """
        player = self.state.players[seat]
        for name, value in fields.items():
            if name in ZONES:
                self._fill(getattr(player, name), value)
            else:
                setattr(player, name, value)
        player.hand.sort()

    def set_ruins(self, cards):
        self._fill(self.state.ruins, cards)

    def stack(self, cards):
        """Put these on the Well, the last one on top."""
        self.state.well += self._from_well(cards)

    def drain(self, leaving="", into=B):
        """Leave only these in the Well. The rest go under a player's Deck, out of the way."""
        left = self._from_well(leaving)
        self.state.players[into].deck[:0], self.state.well = self.state.well, left

    def to_play(self, seat):
        """The seat has drawn, and is asked to play. Give it a Hand."""
        self.state.actor, self.state.plays = seat, 0
        self.state.agenda = [BeginTurn(self.state.seats_after(seat)[0]), PlayCard()]

    def begin(self, seat):
        """Run the seat's turn from its very start: the draw, or the death."""
        play = Play(self.state, self.chance)
        self.state.agenda = [BeginTurn(seat)]
        flow.settle(play)
        self.events = play.events

    def _fill(self, pile, cards):
        self.state.well[:0] = pile
        pile[:] = self._from_well(cards)

    def _from_well(self, cards):
        well = self.state.well
        taken = well[:cards] if isinstance(cards, int) else kinds(cards)
        for card in taken:
            assert card in well, f"the Well has no {card} left"
            well.remove(card)
        return taken

    # Playing, each time as whoever is asked

    def answer(self, *answers):
        """A number picks a player, text a card, (card, index) one in a pile, and None passes."""
        for answer in answers:
            self._answer(as_action(answer))

    def play(self, card, way):
        self._answer({"type": "play", "card": card, "way": way})

    def use(self, card, *answers):
        """Play it for its ability, and answer what that asks."""
        self.play(card, "ability")
        self.answer(*answers)

    def number(self, number):
        self._answer({"type": "pick_number", "number": number})

    def accept(self):
        self._answer({"type": "accept"})

    def refuse(self):
        self._answer({"type": "refuse"})

    def refuse_all(self):
        """Everyone who is offered the card refuses it. Gives their seats, in the order asked."""
        seats = []
        while self.asked[1] == "offer":
            seats.append(self.asked[0])
            self.refuse()
        return seats

    def _answer(self, action):
        self.send(self.question["seat"], action)

    # Looking

    def player(self, seat):
        return self.view()["players"][seat]

    def cards(self, seat, zone):
        """Reads a zone from the state, so even a Deck. A Hand is in alphabetical order."""
        return " ".join(getattr(self.state.players[seat], zone))

    def heard(self, seat):
        """Returns the last action's events that reach this seat."""
        return [event.body for event in self.events if event.is_for(seat)]

    def witnesses(self, card):
        """Says who was told of this card by the last action."""
        everyone = [*range(self.seats), SPECTATOR]
        return [seat for seat in everyone if any(repr(card) in str(event) for event in self.heard(seat))]

    def top_of_well(self, count):
        return " ".join(self.state.well[-count:])

    @property
    def ruins(self):
        return " ".join(self.view()["ruins"])

    @property
    def question(self):
        return self.view()["question"]

    @property
    def asked(self):
        """Returns who is asked, and what kind of question."""
        return self.question["seat"], self.question["kind"]


def holding(hand, seed=0, **fields):
    """Stages three players, with A to play from this Hand."""
    table = Table(3, seed=seed)
    table.set(A, hand=hand, **fields)
    return table


def as_action(answer):
    match answer:
        case None:
            return {"type": "pass"}
        case int():
            return {"type": "pick_player", "seat": answer}
        case str():
            return {"type": "pick_card", "card": answer}
        case (card, index):
            return {"type": "pick_card", "card": card, "index": index}
    return answer
