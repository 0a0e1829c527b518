"""Defines what a roll, a Quarter's opening or a bankruptcy still has to do (KB-8), as plain data.

The items wait on a stack, the state's agenda. A question stays on top until it is answered; any other item is
carried out as soon as it comes to the top. So a game can stop, and be stored, anywhere.
"""

from msgspec import Struct


class AgendaItem(Struct, tag_field="kind"):
    pass


class MoveByDice(AgendaItem, tag="move"):
    """Moves the piece by the dice, after offering a Nudge."""


class Land(AgendaItem, tag="land"):
    by_roll: bool = False


class OfferFlight(AgendaItem, tag="offer_flight"):
    pass


class OpenAuction(AgendaItem, tag="open_auction"):
    space: int
    decliner: int | None = None


class PassTurnOn(AgendaItem, tag="end_turn"):
    pass


class ChargeInterest(AgendaItem, tag="charge_interest"):
    pass


class CollectLoan(AgendaItem, tag="collect_loan"):
    seat: int


class GrantUnderdog(AgendaItem, tag="grant_underdog"):
    pass


class OpenLot(AgendaItem, tag="open_lot"):
    pass


class BeginQuarter(AgendaItem, tag="begin_quarter"):
    pass


class Question(AgendaItem):
    id: int


class SeatQuestion(Question):
    """This kind of question is put to one player."""

    seat: int


class NudgeQuestion(SeatQuestion, tag="nudge"):
    pass


class Purchase(SeatQuestion, tag="purchase"):
    space: int


class FlightQuestion(SeatQuestion, tag="flight"):
    free: bool
    """This is true for the Free Flight card, which has no fare and must be taken."""


class AuditQuestion(SeatQuestion, tag="audit"):
    pass


class ExchangeQuestion(SeatQuestion, tag="exchange"):
    pass


class Debt(SeatQuestion, tag="debt"):
    amount: int
    creditors: list[int]
    """These players are owed equal shares. The list is empty if the bank is owed."""
    reason: str
    space: int | None = None

    @property
    def sole_creditor(self) -> int | None:
        return self.creditors[0] if len(self.creditors) == 1 else None


class Newsroom(SeatQuestion, tag="newsroom"):
    """The two Headlines on offer are the top two of the deck."""


PASS = 0
"""An envelope holds this in place of a bid when its player passes."""


class Auction(Question, tag="auction"):
    space: int
    decliner: int | None
    opening: int
    envelopes: dict[int, int] = {}
    lot: bool = False


AnyItem = (
    MoveByDice | Land | OfferFlight | OpenAuction | PassTurnOn
    | ChargeInterest | CollectLoan | GrantUnderdog | OpenLot | BeginQuarter
    | NudgeQuestion | Purchase | FlightQuestion | AuditQuestion | ExchangeQuestion | Debt | Newsroom | Auction
)  # fmt: skip
