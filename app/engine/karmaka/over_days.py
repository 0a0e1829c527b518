"""Lets a game of Karmaka that is played over days wait less."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, to_builtins

from app.engine.contract import Json, Malformed, OverDays, Refusal
from app.engine.karmaka import agenda
from app.engine.karmaka.cards import CARDS
from app.engine.karmaka.rules import legal, questions
from app.engine.karmaka.rules.flow import open_question
from app.engine.karmaka.rules.zones import cards_in, zone_at
from app.engine.karmaka.state import State
from app.engine.length import Length
from app.engine.standing import read_as
from app.phrases import t

_OfferAnswer = Literal["accept", "refuse"]

_LENGTHS = {"single": Length(26.7, 0.8, 0.0), "teams": Length(18.8, 0.95, 0.25)}
"""These come from `python -m bench.waits --fit --games 5`."""


class _Standing(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Each is about cards that lie face up, so an instant answer tells nothing of a Hand."""

    offers: Annotated[dict[str, _OfferAnswer], Meta(max_length=len(CARDS))] = {}
    spend_rings: bool = False


def _put_to(state: State, seat: int) -> agenda.Question | None:
    question = open_question(state)
    return question if question and questions.asked(state, question) == seat else None


def _is_playing(state: State, seat: int) -> bool:
    return not (state.ended or state.players[seat].resigned)


class KarmakaOverDays(OverDays[State]):
    def only_answer(self, state: State, seat: int) -> Json | None:
        """The rules take a lone answer themselves (KM-19), which leaves a Crisis among Deeds that are alike.

        A Hand of like cards is still asked, or everyone would learn that they are alike.
        """
        question = _put_to(state, seat)
        if not isinstance(question, agenda.PickCard) or question.source != "their_deeds":
            return None
        are_alike = len(set(cards_in(state, zone_at(state, question.source)))) == 1
        return legal.legal(state, seat)[0] if are_alike else None

    def standing_choices(self, state: State, seat: int) -> Json | None:
        if not _is_playing(state, seat):
            return None
        return {
            "offers": {"cards": list(CARDS), "answers": list(get_args(_OfferAnswer))},
            "spend_rings": True,
        }

    def read_standing(self, state: State, seat: int, sent: Json) -> Json:
        standing = read_as(_Standing, sent)
        if state.ended:
            raise Refusal("game_over", t("The game is over."))
        if state.players[seat].resigned:
            raise Refusal("out_of_game", t("You have resigned, and your cards play themselves."))
        if not standing.offers.keys() <= CARDS.keys():
            raise Malformed("invalid_standing", t("A card is one of: {ids}.", ids=", ".join(CARDS)))
        kept: Json = to_builtins(standing)
        return kept

    def standing_answer(self, state: State, seat: int, standing: Json) -> Json | None:
        match _put_to(state, seat):
            case agenda.Offer() if answer := standing.get("offers", {}).get(state.played.centre[0]):
                return {"type": answer, "question": state.question}
            case agenda.SpendRings() if standing.get("spend_rings"):
                return {"type": "spend_rings", "question": state.question}
        return None

    def still_standing(self, state: State, seat: int, standing: Json) -> Json:
        return standing if _is_playing(state, seat) else {}

    def days(self, seats: int, people: int, options: Mapping[str, str]) -> int:
        return _LENGTHS[options["sides"]].days(seats, people)
