"""Implements the game contract for Karmaka."""

from collections.abc import Mapping, Sequence

from app.engine.chance import Chance
from app.engine.contract import Choice, Event, Game, Json, Option, Piece, RecordKind, Result, Step, plain
from app.engine.finale import Finale
from app.engine.karmaka import cards, length, preview, view
from app.engine.karmaka.actions import read_action
from app.engine.karmaka.agenda import BeginTurn
from app.engine.karmaka.over_days import KarmakaOverDays
from app.engine.karmaka.rules import flow, legal, questions
from app.engine.karmaka.rules.play import Play
from app.engine.karmaka.rules.zones import WELL, Zone
from app.engine.karmaka.state import Player, State
from app.engine.karmaka.story import figures
from app.engine.karmaka.story.finale import finale_of
from app.engine.length import Estimate
from app.phrases import t, tc

_PIECES = (
    Piece("moon", t("Moon")),
    Piece("sun", t("Sun")),
    Piece("comet", t("Comet")),
    Piece("lotus", t("Lotus")),
)

_TWO_AGAINST_TWO = (0, 1, 0, 1)

_SIDES = Option(
    tc("who plays with whom", "Sides"),
    "single",
    (
        Choice("single", t("Each alone"), t("The usual game")),
        Choice(
            "teams",
            t("Teams"),
            # Translators: These rules are not in the published game. Two play against two, or against one.
            t("House rules: 2v2 or 2v1"),
            # Three players have their teams drawn by lot.
            teams=(_TWO_AGAINST_TWO,),
        ),
    ),
)

_CARD_FACTS = ("name", "colour", "points", "copies", "text", "aims_at", "picks_from")

_PHRASED_DATA: Json = {
    "cards": {kind: {key: getattr(card, key) for key in _CARD_FACTS} for kind, card in cards.CARDS.items()},
    "ladder": [rung._asdict() for rung in cards.LADDER],
    "starting_hand": cards.STARTING_HAND,
    "starting_deck": cards.STARTING_DECK,
    "life_cards": cards.LIFE_CARDS,
    "lone_rings": cards.LONE_RINGS,
}
_DATA = plain(_PHRASED_DATA)


def _players(seats: int, teams: bool, first: int) -> list[Player]:
    """Sorts the players into teams (KM-63, KM-64). Two players are a team each, whatever the option says."""
    if teams and seats == 3:
        return [Player(0, rings=cards.LONE_RINGS) if seat == first else Player(1) for seat in range(seats)]
    return [Player(_TWO_AGAINST_TWO[seat] if teams else seat) for seat in range(seats)]


class Karmaka(Game[State]):
    id = "karmaka"
    # Translators: A game's name. Write it in your own script, and do not translate it.
    title = t("Karmaka")
    blurb = t(
        "Climb from dung beetle to Transcendence over many short lives. What you do to others may come back."
    )
    credit = t(
        "By Eddy Boxerman and Dave Burke, published by Hemisphere Games. "
        "This is an unofficial version, with our own art."
    )
    min_age = 13
    # Translators: Three words on a game's card, for what it is like to play.
    feel = (t("Tactical"), t("Mischievous"), t("Card play"))
    min_seats = 2
    max_seats = 4
    usual_seats = 2
    pieces = _PIECES
    options: Mapping[str, Option] = {"sides": _SIDES}
    rules_version = 2
    state_format = 1
    state_type = State
    # Translators: A club's record: the highest score with which a life has ended.
    record_kinds: Mapping[str, RecordKind] = {"life": RecordKind(t("Best life"))}
    over_days = KarmakaOverDays()

    def data(self) -> Json:
        return _DATA

    def phrased_data(self) -> Json:
        return _PHRASED_DATA

    def start(self, seats: int, options: Mapping[str, str], chance: Chance) -> tuple[State, list[Event]]:
        first = chance.draw(seats, "first_player")
        players = _players(seats, options["sides"] == "teams", first)
        play = Play(State(players, chance.shuffled(cards.WHOLE_PACK, "well"), first), chance)
        play.tell("began", first=first, teams=[player.team for player in players])
        for seat in range(seats):
            play.take(WELL, Zone("hand", seat), cards.STARTING_HAND)
            play.take(WELL, Zone("deck", seat), cards.STARTING_DECK)
        play.then(BeginTurn(first))
        flow.settle(play)
        return play.state, play.events

    def waiting_on(self, state: State) -> list[int]:
        question = flow.open_question(state)
        return [questions.asked(state, question)] if question else []

    def legal(self, state: State, seat: int) -> list[Json]:
        return legal.legal(state, seat)

    def apply(self, state: State, seat: int, action: Json, chance: Chance) -> list[Event]:
        play = Play(state, chance)
        flow.act(play, seat, read_action(action))
        return play.events

    def preview(self, state: State, seat: int, action: Json) -> Json:
        return preview.preview(state, seat, read_action(action))

    def public_view(self, state: State) -> Json:
        return view.public_view(state)

    def private_view(self, state: State, seat: int) -> Json:
        return view.private_view(state, seat)

    def result(self, state: State) -> Result | None:
        """Ranks the winning side, then the others by rung, and last whoever resigned.

        A score is rungs climbed.
        """
        if not state.ended:
            return None
        standings = [
            (0, player.rung)
            if player.resigned
            else (2, 0)
            if player.team == state.winning_team
            else (1, player.rung)
            for player in state.players
        ]
        return Result.ranked(standings, [player.rung for player in state.players], state.ended)

    def story(self, steps: Sequence[Step], result: Result) -> Json:
        return figures.story_figures(steps)

    def finale(self, steps: Sequence[Step], result: Result) -> Finale:
        return finale_of(steps, result)

    def estimate(self, seats: int, people: int, options: Mapping[str, str]) -> Estimate:
        return length.estimate(seats, people, options)

    def records(self, steps: Sequence[Step], result: Result) -> Mapping[str, list[int]]:
        return {"life": figures.best_lives(steps)}

    def teams(self, state: State) -> list[int]:
        return [player.team for player in state.players]
