"""Works out what a player could borrow and raise (KB-32, KB-39), and at what rate (KB-34)."""

from msgspec import Struct

from app.engine.karobar.agenda import Debt
from app.engine.karobar.content import amounts
from app.engine.karobar.content.amounts import scaled
from app.engine.karobar.content.board import BOARD
from app.engine.karobar.rules.core import headlines, worth
from app.engine.karobar.state import State


class CreditLine(Struct, frozen=True):
    security: int
    line: int
    largest_draw: int


def _in_steps(amount: int) -> int:
    return max(0, amount) // amounts.LOAN_STEP * amounts.LOAN_STEP


def security(state: State, seat: int) -> int:
    """Adds up unmortgaged deeds at list price, and the sums paid for buildings."""
    total = 0
    for space, deed in state.deeds.items():
        if deed.owner == seat and not deed.mortgaged:
            total += BOARD[space].price + sum(deed.buildings)
    return total


def largest_draw(state: State, seat: int) -> int:
    return credit_line(state, seat).largest_draw


def credit_line(state: State, seat: int) -> CreditLine:
    pledged = security(state, seat)
    line = _in_steps(min(amounts.CREDIT_BASE + pledged * amounts.SECURITY_PERCENT // 100, amounts.CREDIT_CAP))
    return CreditLine(pledged, line, _in_steps(line - state.players[seat].balance))


def below_mean(worths: dict[int, int], seat: int) -> bool:
    return worths[seat] * len(worths) < sum(worths.values())


def interest_rate(state: State, low: bool) -> int:
    """Returns the rate in per cent, under the present Headline."""
    rate = amounts.LOW_INTEREST_PERCENT if low else amounts.INTEREST_PERCENT
    return scaled(rate, headlines.factor(state, "interest"))


def means(state: State, seat: int) -> dict[str, int]:
    """Returns all that a debtor could bring together, by where it would come from."""
    owned = {space: state.deeds[space] for space in state.deeds_of(seat)}
    return {
        "cash": state.players[seat].cash,
        "draw": largest_draw(state, seat),
        "mortgages": sum(worth.mortgage_value(space) for space, deed in owned.items() if not deed.mortgaged),
        "buildings": sum(worth.refund(paid) for deed in owned.values() for paid in deed.buildings),
    }


def can_cover(state: State, debt: Debt) -> bool:
    return sum(means(state, debt.seat).values()) >= debt.amount
