"""Plays out the rest of a turn in a guessed state, by the engine's own rules."""

from random import Random
from typing import Any

from msgspec.structs import replace

from app.bots.karmaka.evaluation import Judge, position
from app.engine.chance import Chance
from app.engine.karmaka import actions, agenda
from app.engine.karmaka.rules import flow, questions
from app.engine.karmaka.rules.play import Play
from app.engine.karmaka.state import Player, State

COPIES_FOLLOWED = 2
"""A longer chain of copies is not searched in full, since Denial of Denial branches without end."""


class _RandomChance(Chance):
    def __init__(self, rng: Random) -> None:
        super().__init__()
        self._rng = rng

    def _next(self, below: int, purpose: str) -> int:
        return self._rng.randrange(below)


class _SilentPlay(Play):
    def tell(self, kind: str, /, **facts: Any) -> None:
        pass

    def whisper(self, listeners: set[int], kind: str, /, **facts: Any) -> None:
        pass


class Search:
    def __init__(self, judge: Judge, rng: Random) -> None:
        self._judge, self._chance = judge, _RandomChance(rng)

    def outcome(self, state: State, seat: int, answer: actions.Answer) -> State:
        """Returns the end of the turn, if all who are asked from here on answer in their own interest."""
        return self._finish(self._after(state, seat, answer))

    def _after(self, state: State, seat: int, answer: actions.Answer) -> State:
        play = _SilentPlay(_copy(state), self._chance)
        flow.act(play, seat, answer)
        return play.state

    def _finish(self, state: State) -> State:
        while question := flow.open_question(state):
            seat = questions.asked(state, question)
            ways = [self._after(state, seat, answer) for answer in self._worth_trying(state, question)]
            if _shows_later(state, question):
                ways = [self._finish(way) for way in ways]
            state = max(ways, key=lambda way: self._judge.odds(way, seat))
        return state

    def _worth_trying(self, state: State, question: agenda.Question) -> list[actions.Answer]:
        answers = questions.answers(state, question)
        match question:
            case agenda.PlayCard():
                return [each for each in answers if getattr(each, "way", None) != "ability"]
            case agenda.PickCard(to="well"):
                return answers[:1]
            case agenda.Redraw():
                # The number is named before the cards are seen (KM-49), so they are rated as a Deck is.
                own = position(state, state.actor)
                rated = [
                    self._judge.strength(own._replace(deck=own.deck + more)) for more in range(len(answers))
                ]
                return [answers[rated.index(max(rated))]]
        return answers


def _shows_later(state: State, question: agenda.Question) -> bool:
    """Says whether an answer can be judged only once the ability has run its course."""
    aims = isinstance(question, agenda.PickPlayer) or (
        isinstance(question, agenda.PickCard) and question.copies
    )
    return aims and len(state.played.abilities) <= COPIES_FOLLOWED


def _copy(state: State) -> State:
    """Copies a state many times quicker than saving and loading it would."""
    played = state.resolving
    return replace(
        state,
        players=[
            Player(p.team, p.hand[:], p.deck[:], p.deeds[:], p.future[:], p.rung, p.rings, p.life, p.resigned)
            for p in state.players
        ],
        well=state.well[:],
        ruins=state.ruins[:],
        agenda=state.agenda[:],
        resolving=played
        and replace(
            played,
            centre=played.centre[:],
            abilities=played.abilities[:],
            picked=played.picked[:],
            copied=played.copied[:],
            lifted=played.lifted[:],
        ),
    )
