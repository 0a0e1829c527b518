"""Plays at random through the game contract alone, and checks what every game must keep true.

A game adds its own moves and invariants with a `Hooks` class in tests/engine/<game>/hooks.py.
"""

import hashlib
import importlib
import importlib.util
import random
from collections import Counter
from itertools import product

import jsonpatch
import msgspec

from app.engine.chance import HashChance
from app.engine.contract import Refusal, plain, without_vary
from app.rooms.sync.patch import diff

PATIENCE = 200
"""A seat that is still waited on after this many passive actions in a row counts as stuck."""
SHOWN_CHECKS_PER_AUDIT = 5


class Hooks:
    """Holds what a game may add to the suite. One instance follows one game."""

    cap = 20_000
    """The players resign after this many actions."""

    def __init__(self, game, rng, tally):
        self.game, self.rng, self.tally = game, rng, tally

    @staticmethod
    def has_clock(options):
        """Says whether the game ends by itself even if everyone is passive."""
        return True

    def choose(self, state):
        """Returns the next (seat, action). Only an action that `legal` does not list may be refused."""
        seat = self.rng.choice(self.game.waiting_on(state))
        return seat, self.varied(self.rng.choice(self.game.legal(state, seat)))

    def check(self, state, events):
        """Checks the game's invariants, after the start and after every action."""

    def varied(self, action):
        picked = {
            key: self.rng.randrange(span["min"], span["max"] + 1, span["step"])
            for key, span in action.get("vary", {}).items()
        }
        return action | picked


def hooks_for(game):
    module = f"tests.engine.{game.id}.hooks"
    found = importlib.util.find_spec(f"tests.engine.{game.id}") and importlib.util.find_spec(module)
    return importlib.import_module(module).Hooks if found else Hooks


def setups(game):
    """Returns every (seats, options) that the game offers."""
    values = ([choice.value for choice in option.choices] for option in game.options.values())
    return [
        (seats, dict(zip(game.options, chosen, strict=True)))
        for chosen in product(*values)
        for seats in range(game.min_seats, game.max_seats + 1)
    ]


def is_listed(action, legal):
    def covers(entry):
        spans = entry.get("vary", {})
        fixed = without_vary(entry) | {key: action.get(key) for key in spans}
        return fixed == without_vary(action) and all(
            action[key] in range(span["min"], span["max"] + 1, span["step"]) for key, span in spans.items()
        )

    return any(map(covers, legal))


def containers(value):
    """Returns the ids of all the lists, dicts and sets within."""
    found = {id(value)} if isinstance(value, list | dict | set) else set()
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    if isinstance(value, dict | list | set | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            if not isinstance(inner, int | str | None):
                found |= containers(inner)
    return found


def exactly(shown):
    """Writes a view as text, since Python takes 0 and False for equal."""
    return msgspec.json.encode(plain(shown), order="sorted")


class RandomGame:
    """Plays one seeded game. The cheap checks run at every step, and the audit at a share of them."""

    def __init__(self, game, seats, options, seed, audit_share):
        self.game, self.seats, self.options, self.audit_share = game, range(seats), options, audit_share
        self.tally = Counter()
        self.hooks = hooks_for(game)(game, random.Random(f"moves {seed}"), self.tally)
        # Its own generator, so that the share audited does not change the game.
        self.audit_rng = random.Random(f"audits {seed}")
        self.shown_rng = random.Random(f"shown {seed}")
        self.key = hashlib.sha256(f"chance {seed}".encode()).digest()
        self.chance = HashChance(self.key)
        self.state, events = game.start(seats, options, self.chance)
        self.moves, self.events, self.once_legal = [], list(events), []
        self.hooks.check(self.state, events)
        self.shown = self.show(None)

    def play(self):
        while self.game.result(self.state) is None:
            assert self.game.waiting_on(self.state), "someone is always waited on"
            if self.audit_rng.random() < self.audit_share:
                self.audit()
            if len(self.moves) < self.hooks.cap:
                self.attempt(*self.hooks.choose(self.state))
            else:
                self.wind_up()
        self.check_ending()
        self.check_replay()
        self.tally.update({"games": 1, "actions": len(self.moves), "draws": len(self.chance.draws)})
        return self.tally

    def attempt(self, seat, action):
        saved, drawn = self.game.save(self.state), self.chance.position
        try:
            events = self.game.apply(self.state, seat, action, self.chance)
        except Refusal as refusal:
            self.tally[f"refused: {refusal.code}"] += 1
            events = None
        if events is None:
            assert (self.game.save(self.state), self.chance.position) == (saved, drawn), action
            assert not is_listed(action, self.game.legal(self.state, seat)), action
            return False
        self.moves.append((seat, action))
        self.events += events
        self.hooks.check(self.state, events)
        self.check_shown(self.shown_rng.random() < self.audit_share * SHOWN_CHECKS_PER_AUDIT)
        return True

    def show(self, before):
        """Shows the game as a room does, from a copy of the state that no later action changes."""
        return self.game.show(self.game.load(self.game.save(self.state)), len(self.seats), before)

    def check_shown(self, with_patch):
        before, self.shown = self.shown, self.show(self.shown)
        if with_patch:
            was, now = (plain([each.public, *each.seats]) for each in (before, self.shown))
            fresh = [self.game.public_view(self.state)] + [
                {"legal": self.game.legal(self.state, seat), "view": self.game.private_view(self.state, seat)}
                for seat in self.seats
            ]
            assert exactly(now) == exactly(fresh), "all that was kept from before still holds"
            assert self.shown.waiting_on == self.game.waiting_on(self.state)
            patch = diff(*([each.public, *each.seats] for each in (before, self.shown)), "/all")
            assert exactly(jsonpatch.apply_patch({"all": was}, plain(patch), True)["all"]) == exactly(now)
            self.tally["patches checked"] += 1

    def wind_up(self):
        self.tally["capped"] = 1
        seat = self.game.waiting_on(self.state)[0]
        if not self.attempt(seat, {"type": "resign"}):
            assert self.attempt(seat, self.game.passive(self.state, seat))

    def audit(self):
        self.tally["positions audited"] += 1
        saved = self.game.save(self.state)
        legal = [self.game.legal(self.state, seat) for seat in self.seats]
        self.check_views(saved, legal)
        for seat in self.seats:
            self.check_listed(saved, seat, legal[seat])
            self.check_unlisted(saved, seat, legal[seat])
        self.check_passive(saved, self.audit_rng.choice(self.game.waiting_on(self.state)))
        self.once_legal = [*self.once_legal[-50:], *(action for listed in legal for action in listed)]

    def check_views(self, saved, legal):
        loaded = self.game.load(saved)
        assert loaded == self.state, "the state survives save and load"
        assert self.game.save(loaded) == saved
        views = [self.game.view(self.state, seat) for seat in (None, *self.seats)]
        assert msgspec.json.decode(msgspec.json.encode([views, legal])) == [views, legal], "plain JSON"
        shown = containers([views, legal, self.events[-20:]])
        assert not shown & containers(self.state), "nothing shown is part of the state"
        assert self.game.save(self.state) == saved, "looking changes nothing"

    def check_listed(self, saved, seat, legal):
        for action in legal:
            ends = [
                action | {key: span[end]}
                for key, span in action.get("vary", {}).items()
                for end in ("min", "max")
            ]
            for sent in (action, *ends):
                state = self.game.load(saved)
                try:
                    self.game.apply(state, seat, sent, HashChance(self.key, self.chance.position))
                except Refusal as refusal:
                    raise AssertionError(f"seat {seat} was offered {sent}, and refused") from refusal
                assert self.game.waiting_on(state) or self.game.result(state), sent
                self.tally["listed actions tried"] += 1

    def check_unlisted(self, saved, seat, legal):
        """What was legal for someone a while ago, and numbers just out of range, are refused."""
        earlier = self.audit_rng.sample(self.once_legal, min(4, len(self.once_legal)))
        beyond = [
            action | {key: number}
            for action in legal
            for key, span in action.get("vary", {}).items()
            for number in (span["min"] - span["step"], span["max"] + span["step"])
        ]
        for action in (*earlier, *beyond):
            if not is_listed(action, legal):
                assert not self.attempt(seat, action), f"seat {seat} got away with {action}"

    def check_passive(self, saved, seat):
        state, chance = self.game.load(saved), HashChance(self.key, self.chance.position)
        for _ in range(PATIENCE):
            assert self.game.passive(state, seat) == self.game.legal(state, seat)[0]
            self.game.apply(state, seat, self.game.passive(state, seat), chance)
            if seat not in self.game.waiting_on(state):
                return
        raise AssertionError(f"passive actions never let seat {seat} go")

    def check_ending(self):
        result = self.game.result(self.state)
        self.tally[f"ending: {result.reason}"] += 1
        assert self.game.waiting_on(self.state) == []
        assert len(result.scores) == len(result.places) == len(self.seats)
        assert result.winners == [seat for seat in self.seats if result.places[seat] == 1]
        legal = [self.game.legal(self.state, seat) for seat in self.seats]
        assert not any(legal)
        self.check_views(self.game.save(self.state), legal)
        for seat in self.seats:
            assert not self.attempt(seat, {"type": "resign"})

    def check_replay(self):
        """The same seed and actions give the same game, even when it is stored and resumed on the way."""
        chance = HashChance(self.key)
        state, events = self.game.start(len(self.seats), self.options, chance)
        for number, (seat, action) in enumerate(self.moves):
            if number % 10 == 0:
                state, chance = self.game.load(self.game.save(state)), HashChance(self.key, chance.position)
            events += self.game.apply(state, seat, action, chance)
        assert events == self.events
        assert (self.game.save(state), chance.position) == (self.game.save(self.state), self.chance.position)


def play_numbered(game, number, audit_share):
    """Plays game `number` of the endless series that goes round the setups, and returns its tally."""
    seats, options = setups(game)[number % len(setups(game))]
    try:
        tally = RandomGame(game, seats, options, number, audit_share).play()
    except Exception as error:
        error.add_note(f"Repeat with: scripts/random-play --game {game.id} --first {number} --games 1")
        raise
    for name, value in options.items():
        tally[f"{name} {value}: games"] += 1
        tally[f"{name} {value}: capped"] += tally["capped"]
    return tally
