"""Stages a game of Karobar for a test. Staging reaches into the state; play goes through the contract.

table = Table()
table.give(B, JAIPUR)
table.land_on(JAIPUR)
assert table.payments == [(A, B, 18, "rent")]
"""

from app.engine.chance import Chance
from app.engine.karobar import Karobar
from app.engine.karobar.content.board import BOARD, CIRCUITS
from app.engine.karobar.state import Deed
from tests.engine.table import ContractTable

GAME = Karobar()
A, B, C, D, E, F = range(6)
BANK = SPECTATOR = None

MERIDIAN, DUTY, HOLD, DISPATCH, LOUNGE, AUDIT, EXCHANGE, LEVY = 0, 4, 10, 17, 20, 30, 33, 38
HARBOUR = PORTO, KOCHI = 1, 3
HERITAGE = EDINBURGH, MARRAKESH, KYOTO = 6, 8, 9
SUNLIT = VALPARAISO, CAPE_TOWN, BARCELONA = 11, 13, 14
FESTIVAL = NEW_ORLEANS, JAIPUR, RIO = 16, 18, 19
TECH = BENGALURU, SEOUL, SAN_FRANCISCO = 21, 23, 24
GRAND = LONDON, PARIS, ISTANBUL = 26, 27, 29
TRADE = DUBAI, SINGAPORE, MUMBAI = 31, 32, 34
GLOBAL = NEW_YORK, TOKYO = 37, 39
AIRPORTS = NORTHWIND, EASTWIND, SOUTHWIND, WESTWIND = 5, 15, 25, 35
UTILITIES = POWER_GRID, FIBRE = 12, 28


class Scripted(Chance):
    """Dice fall as they are listed in `dice`, and a shuffle leaves the cards as they were."""

    def __init__(self, first=A):
        super().__init__()
        self.first = first
        self.dice = []

    def _next(self, below, purpose):
        if purpose == "die":
            return self.dice.pop(0) - 1
        return self.first if purpose == "first_player" else below - 1


class Table(ContractTable):
    """A is about to roll, under a Headline that does nothing. Nobody has a Nudge, so a roll moves at once."""

    game = GAME

    def __init__(
        self, seats=3, mode="quick", *, first=A, quarter=1, headline="all-quiet", nudges=0, rules="book"
    ):
        """It starts by the book, with nothing dealt. In Bazaar the next Lot is `state.lot`."""
        self.chance = Scripted(first)
        self.state, self.events = GAME.start(seats, {"mode": mode}, self.chance)
        self.state.rules = rules
        self.state.quarter = quarter
        self.set_headline(headline)
        for seat in range(seats):
            self.set(seat, nudges=nudges)

    # Staging

    def set(self, seat, **fields):
        """Sets any of cash, position, nudges, held, misses, balance and due."""
        for name, value in fields.items():
            setattr(self.state.players[seat], name, value)

    def give(self, seat, *spaces, buildings=0, mortgaged=False, passages=None):
        """Gives deeds for nothing, each with so many buildings at their printed cost."""
        for space in spaces:
            paid = [CIRCUITS[BOARD[space].circuit].building_cost for _ in range(buildings)]
            self.state.deeds[space] = Deed(seat, mortgaged, paid, dict(passages or {}))

    def give_pass(self, seat):
        self.state.dispatches.cards.remove("frequent-flyer")
        self.set(seat, passes=1)

    def set_headline(self, headline):
        deck = self.state.headlines
        deck.cards.append(self.state.headline)
        _take(deck, headline)
        self.state.headline = headline

    def stack_dispatches(self, *cards):
        _stack(self.state.dispatches, cards)

    def stack_headlines(self, *cards):
        _stack(self.state.headlines, cards)

    # Playing

    def roll(self, one, other):
        self.chance.dice = [one, other]
        self.act(self.current, "roll")

    def land_on(self, space, dice=(1, 2)):
        """Put the current player just so far back, and roll. Spaces 1 and 2 lie past Zero Meridian."""
        self.set(self.current, position=(space - sum(dice)) % 40)
        self.roll(*dice)

    def draw(self, card, at=DISPATCH):
        self.stack_dispatches(card)
        self.land_on(at)

    def auction(self, space):
        """The current player lands there and declines."""
        self.land_on(space)
        self.act(self.current, "decline")

    def bid(self, seat, amount):
        """None is a pass."""
        if amount is None:
            self.act(seat, "pass", auction=self.question["id"])
        else:
            self.act(seat, "bid", auction=self.question["id"], amount=amount)

    def seal(self, bids=None):
        """Finish the auction with these bids by seat. The others pass."""
        for seat in self.waiting_on:
            self.bid(seat, (bids or {}).get(seat))

    def offer(self, seat, to, give=None, take=None):
        """Gives the offer's id."""
        self.act(seat, "offer", to=to, give=give or {}, take=take or {})
        return self.told("offer")[0]["offer"]["id"]

    def deal(self, seat, to, give=None, take=None):
        self.act(to, "accept_offer", offer=self.offer(seat, to, give, take))

    def idle_turn(self):
        """End the current turn with nothing more gained or lost."""
        if self.view()["stage"] != "done":
            self.land_on(HOLD)
        self.act(self.current, "end_turn")

    def next_quarter(self, headline=None):
        """Plays idle turns until the next Quarter opens, by default with no news, or the Bell rings."""
        self.stack_headlines(
            headline or ("slow-news-day" if self.state.headline == "all-quiet" else "all-quiet")
        )
        quarter = self.state.quarter
        while self.state.quarter == quarter and not self.result:
            self.idle_turn()

    def go_bankrupt(self):
        """The current player, who must own nothing, goes out over Customs Duty."""
        seat = self.current
        self.set(seat, cash=0, balance=200, due=self.state.quarter + 6)
        self.land_on(DUTY)
        self.act(seat, "declare_bankruptcy")

    # Looking

    def preview(self, seat, kind, **fields):
        return GAME.preview(self.state, seat, {"type": kind, **fields})

    def player(self, seat):
        return self.view()["players"][seat]

    def cash(self, seat):
        return self.player(seat)["cash"]

    def deed(self, space):
        return self.view()["deeds"].get(str(space))

    def owner(self, space):
        return deed["owner"] if (deed := self.deed(space)) else BANK

    @property
    def payments(self):
        """Returns the last action's payments, as (payer, payee, amount, reason)."""
        return [(p["payer"], p["payee"], p["amount"], p["reason"]) for p in self.told("payment")]

    @property
    def current(self):
        return self.view()["current"]

    @property
    def question(self):
        return self.view()["question"]

    @property
    def offers(self):
        return self.view()["offers"]


def _take(deck, card):
    (deck.cards if card in deck.cards else deck.discards).remove(card)


def _stack(deck, cards):
    for card in cards:
        _take(deck, card)
    deck.cards[:0] = cards
