"""Checks what is true of every position in Karobar."""

from app.engine.karobar.content.board import CIRCUITS
from app.engine.karobar.content.cards import DISPATCHES, HEADLINES

ALL_DISPATCHES, ALL_HEADLINES = sorted(DISPATCHES), sorted(HEADLINES)


class Books:
    """Tracks cash, loans and deeds, kept from the events alone (KB-37)."""

    def __init__(self, seats, cash=1000):
        self.cash = [cash] * seats
        self.balances = [0] * seats
        self.owners = {}

    def enter(self, event):
        match event:
            case {"type": "payment", "payer": payer, "payee": payee, "amount": amount, "reason": reason}:
                assert type(amount) is int, event
                assert amount > 0, event
                assert payer != payee, event
                if payer is not None:
                    self.cash[payer] -= amount
                    assert self.cash[payer] >= 0, "cash is never negative"
                if payee is not None:
                    self.cash[payee] += amount
                if reason in ("repayment", "collection"):
                    self.balances[payer] -= amount
            case {"type": "borrowed" | "interest", "seat": seat, "amount": amount}:
                self.balances[seat] += amount + event.get("fee", 0)
            case {"type": "bankrupt", "seat": seat}:
                self.balances[seat] = 0
            case {"type": "deed", "space": space, "giver": giver, "taker": taker}:
                assert self.owners.pop(space, None) == giver, event
                if taker is not None:
                    self.owners[space] = taker

    def check(self, state):
        assert self.cash == [player.cash for player in state.players], "every rupee is accounted for"
        assert self.balances == [player.balance for player in state.players]
        assert self.owners == {space: deed.owner for space, deed in state.deeds.items()}


def check_position(state):
    _check_cards(state)
    _check_deeds(state)
    _check_players(state)
    ways = [(offer.terms.sender, offer.terms.receiver) for offer in state.offers]
    assert len(set(ways)) == len(ways), "one offer each way (KB-45)"
    assert not any(seat in state.out for way in ways for seat in way)
    assert state.quarter <= (state.quarters or state.quarter)
    assert state.lot not in state.deeds, "the announced Lot stays with the bank (KB-54)"
    if debt := state.debt:
        assert state.players[debt.seat].cash < debt.amount, "a debt is paid as soon as it can be (KB-38)"


def _check_cards(state):
    passes = ["frequent-flyer"] * sum(player.passes for player in state.players)
    assert sorted(state.dispatches.cards + state.dispatches.discards + passes) == ALL_DISPATCHES
    in_force = [state.headline] if state.headline else []
    assert sorted(state.headlines.cards + state.headlines.discards + in_force) == ALL_HEADLINES


def _check_deeds(state):
    built = 0
    for circuit in CIRCUITS.values():
        deeds = [state.deeds.get(city) for city in circuit.cities]
        heights = [len(deed.buildings) if deed else 0 for deed in deeds]
        if any(heights):
            built += sum(heights)
            assert max(heights) <= min(min(heights) + 1, 3), "building is even (KB-19)"
            assert all(deed.owner == deeds[0].owner and not deed.mortgaged for deed in deeds)
    for deed in state.deeds.values():
        built -= len(deed.buildings)
        assert deed.owner not in state.out
        for holder, landings in deed.passages.items():
            assert holder not in (deed.owner, *state.out)
            assert 1 <= landings <= 5
    assert built == 0, "only cities are built on"


def _check_players(state):
    for seat, player in enumerate(state.players):
        assert 0 <= player.nudges <= 3
        assert player.balance >= 0
        assert (player.due is None) == (player.balance == 0)
        if player.due and state.stage != "opening":
            assert state.quarter < player.due <= state.quarter + 6
        assert (player.position == 10 and player.misses <= 2) if player.held else player.misses == 0
        if seat in state.out:
            assert player.cash == player.nudges == player.passes == player.balance == 0
