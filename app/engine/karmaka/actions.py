"""Everything that a player can send."""

from typing import Annotated, Literal

from msgspec import Meta

from app.engine.contract import Action, ActionReader

Number = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Kind = Annotated[str, Meta(max_length=20)]


class Answer(Action, kw_only=True, omit_defaults=True):
    """Without `question`, it answers whichever is open."""

    question: Number | None = None


class Play(Answer, tag="play"):
    card: Kind
    way: Literal["deed", "future", "ability"]


class Pass(Answer, tag="pass"):
    """No play, no extra play, or no more cards where some are optional."""


class PickPlayer(Answer, tag="pick_player"):
    seat: Number


class PickCard(Answer, tag="pick_card"):
    card: Kind
    index: Number | None = None
    """In a pile, its place from the bottom. Without it, the highest card of that kind."""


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
    Play, Pass, PickPlayer, PickCard, PickNumber, Accept, Refuse, SpendRings, KeepRings, Resign
).read
