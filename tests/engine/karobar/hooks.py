"""Holds Karobar's part of the random-play suite: who does what next, and what is counted."""

from app.engine.karobar.content.board import BOARD, SETS
from tests.engine import random_play
from tests.engine.karobar.invariants import Books, check_position

# Even odds would mortgage and sell as fast as they buy and build, and nobody would ever be ruined.
WEIGHTS = {
    "build": 12,
    "buy": 4,
    "accept_offer": 5,
    "lift_mortgage": 1.5,
    "raise_money": 0.4,
    "borrow": 0.08,
    "repay": 0.05,
    "mortgage": 0.01,
    "sell_building": 0.01,
    "sell_deed": 0.1,
    "withdraw_offer": 0.2,
}


class Hooks(random_play.Hooks):
    cap = 2_000

    def __init__(self, game, rng, tally):
        super().__init__(game, rng, tally)
        self.books = None

    @staticmethod
    def has_clock(options):
        return options["mode"] != "classic"

    def choose(self, state):
        rng, waited_on = self.rng, self.game.waiting_on(state)
        if state.offers and rng.random() < 0.03:
            open_terms = rng.choice(state.offers).terms
            return open_terms.receiver, self.offer(state, open_terms.receiver, open_terms.sender)
        luck, anyone = rng.random(), rng.randrange(len(state.players))
        if state.debt and luck < 0.25:
            return self.debtors_move(state.debt, state)
        if luck < 0.0005:
            return anyone, {"type": "resign"}
        if luck < 0.08:
            sender = rng.choice(state.in_game())
            return sender, self.offer(state, sender, rng.choice([*state.rivals(sender) * 9, anyone]))
        # Off turn, doing nothing is a choice too.
        if luck < 0.3 and (action := self.pick(self.game.legal(state, anyone), idle=1)):
            return anyone, action
        seat = rng.choice(waited_on)
        return seat, self.pick(self.game.legal(state, seat))

    def pick(self, legal, idle=0):
        weights = [WEIGHTS.get(action["type"], 1) for action in legal]
        [action] = self.rng.choices([*legal, None], [*weights, idle])
        if action and action["type"] == "bid" and self.rng.random() < 0.8:
            # Low bids leave cash to build with, and often tie.
            return action | {"amount": min(action["amount"] + 10 * self.rng.randrange(8), _most(action))}
        return action and self.varied(action)

    def debtors_move(self, debt, state):
        if self.rng.random() < 0.05:
            return debt.seat, {"type": "resign"}
        if not debt.creditors or self.rng.random() < 0.4:
            return debt.seat, self.varied(self.rng.choice(self.game.legal(state, debt.seat)))
        one, other = self.rng.sample([debt.seat, self.rng.choice(debt.creditors)], 2)
        return one, self.offer(state, one, other)

    def offer(self, state, seat, to):
        action = {"type": "offer", "to": to}
        received = [offer for offer in state.offers if offer.terms.receiver == seat]
        if received and self.rng.random() < 0.5:
            offer = self.rng.choice(received)
            action, to = {"type": "counter", "offer": offer.id}, offer.terms.sender
        action |= {"give": self.side(state, seat, to), "take": self.side(state, to, seat)}
        return action

    def side(self, state, giver, taker):
        """Picks mostly what the giver could hand over, and mostly deeds that the taker is collecting."""
        rng, owned = self.rng, state.deeds_of(giver)
        side = {"cash": rng.choice([0, 0, 0, 50, rng.randint(0, state.players[giver].cash + 5)])}
        wanted = [
            space for space in owned if state.held_in_set(taker, space) >= state.held_in_set(giver, space)
        ]
        side["deeds"] = rng.sample(wanted, min(len(wanted), rng.randrange(4)))
        if owned and rng.random() < 0.15:
            space = rng.choice(owned)
            side["deeds"] += SETS[space] if rng.random() < 0.5 else [space]
        if rng.random() < 0.15:
            side["nudges"] = rng.randint(1, 2)
        if rng.random() < (0.5 if state.players[giver].passes else 0.01):
            side["passes"] = 1
        if rng.random() < 0.15:
            space = rng.choice([*owned, rng.randrange(len(BOARD))])
            side["passages"] = [{"space": space, "landings": rng.randint(1, 6)}]
        return side

    def check(self, state, events):
        self.books = self.books or Books(len(state.players), state.numbers.worth)
        for event in events:
            self.books.enter(event.body)
            if rarity := _rarity(event.body):
                self.tally[rarity] += 1
        self.books.check(state)
        check_position(state)


def _most(action):
    return action["vary"]["amount"]["max"]


def _owed(creditors):
    return ("the bank", "one player", "several players")[min(len(creditors), 2)]


def _rarity(event):
    """Returns the name under which an event is counted, if it is."""
    match event:
        case {"type": "built", "buildings": height}:
            return f"built: {('Shop', 'Block', 'Tower')[height - 1]}"
        case {"type": "debt", "reason": "bond"}:
            return "debt: for the bond"
        case {"type": "debt", "creditors": creditors}:
            return f"debt: to {_owed(creditors)}"
        case {"type": "bankrupt", "resigned": True}:
            return "out: resigned"
        case {"type": "bankrupt", "creditors": creditors}:
            return f"out: bankrupt to {_owed(creditors)}"
        case {"type": "payment", "reason": "seizure" | "collection" as reason}:
            return f"due loans: {reason}"
        case {"type": "envelopes_opened", "decliner": decliner}:
            return f"auction: {'of an estate' if decliner is None else 'declined deed'}"
        case {"type": "deal"}:
            return "deals"
        case {"type": "offer_closed", "outcome": outcome}:
            return f"offer: {outcome}"
        case {"type": "released", "how": how}:
            return f"left the Hold: {how}"
        case {"type": "front_pages"}:
            return "Newsroom choices"
        case {"type": "passage_used" | "passage_lapsed" as kind}:
            return kind.replace("passage_", "Free Passage: ")
    return None
