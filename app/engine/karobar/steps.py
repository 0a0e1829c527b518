"""What a roll, a Quarter's opening or a bankruptcy still has to do (KB-8), as plain data.

The steps wait on a stack, the state's agenda. A question stays on top until it is answered; any other
step is carried out as soon as it comes to the top. So a game can stop, and be stored, anywhere.
"""

from msgspec import Struct


class Step(Struct, tag_field="kind"):
    pass


class Move(Step, tag="move"):
    """Move by the dice, offering a Nudge first."""


class Land(Step, tag="land"):
    by_roll: bool = False


class OfferFlight(Step, tag="offer_flight"):
    pass


class OpenAuction(Step, tag="open_auction"):
    space: int
    decliner: int | None = None


class EndTurn(Step, tag="end_turn"):
    pass


class ChargeInterest(Step, tag="charge_interest"):
    pass


class CollectLoan(Step, tag="collect_loan"):
    seat: int


class GrantUnderdog(Step, tag="grant_underdog"):
    pass


class BeginQuarter(Step, tag="begin_quarter"):
    pass


class Question(Step):
    id: int


class Choice(Question):
    """A question to one player."""

    seat: int


class NudgeChoice(Choice, tag="nudge"):
    pass


class Purchase(Choice, tag="purchase"):
    space: int


class FlightChoice(Choice, tag="flight"):
    free: bool
    """The Free Flight card: no fare, and no staying."""


class AuditChoice(Choice, tag="audit"):
    pass


class ExchangeChoice(Choice, tag="exchange"):
    pass


class Debt(Choice, tag="debt"):
    amount: int
    creditors: list[int]
    """The players owed, in equal shares; empty if it is the bank."""
    reason: str
    space: int | None = None

    @property
    def sole_creditor(self) -> int | None:
        return self.creditors[0] if len(self.creditors) == 1 else None


class Newsroom(Choice, tag="newsroom"):
    """The two Headlines on offer are the top two of the deck."""


PASS = 0
"""What an envelope holds in place of a bid."""


class Auction(Question, tag="auction"):
    space: int
    decliner: int | None
    opening: int
    envelopes: dict[int, int] = {}


AnyStep = (
    Move | Land | OfferFlight | OpenAuction | EndTurn
    | ChargeInterest | CollectLoan | GrantUnderdog | BeginQuarter
    | NudgeChoice | Purchase | FlightChoice | AuditChoice | ExchangeChoice | Debt | Newsroom | Auction
)  # fmt: skip
