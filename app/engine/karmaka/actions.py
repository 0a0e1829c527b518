"""Defines everything that a player can send."""

from typing import Annotated, Literal

from msgspec import Meta

from app.engine.contract import Action, ActionReader

Number = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Kind = Annotated[str, Meta(max_length=20)]


class Answer(Action, kw_only=True, omit_defaults=True):
    """An answer settles a question. Without `question`, it answers whichever is open."""

    question: Number | None = None


class PlayFromHand(Answer, tag="play"):
    card: Kind
    way: Literal["deed", "future", "ability"]


class Pass(Answer, tag="pass"):
    """Declines a play, an extra play, or further cards where they are optional."""


class PickPlayer(Answer, tag="pick_player"):
    seat: Number


class PickCard(Answer, tag="pick_card"):
    card: Kind
    index: Number | None = None
    """This is the card's place in its pile, from the bottom.

    Without it, the highest card of that kind is meant.
    """


class PickNumber(Answer, tag="pick_number"):
    number: Number


class Accept(Answer, tag="accept"):
    pass


class Refuse(Answer, tag="refuse"):
    pass


class SpendRings(Answer, tag="spend_rings"):
    pass


class KeepRings(Answer, tag="keep_rings"):
    pass


class Resign(Action, tag="resign"):
    pass


read_action = ActionReader[Action](
    PlayFromHand, Pass, PickPlayer, PickCard, PickNumber, Accept, Refuse, SpendRings, KeepRings, Resign
).read
