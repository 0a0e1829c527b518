"""What a player could borrow and raise (KB-32, KB-39), and at what rate (KB-34)."""

from msgspec import Struct

from app.engine.karobar import amounts, headlines, worth
from app.engine.karobar.amounts import scaled
from app.engine.karobar.state import State
from app.engine.karobar.steps import Debt


class Standing(Struct, frozen=True):
    security: int
    line: int
    largest_draw: int


def _in_steps(amount: int) -> int:
    return max(0, amount) // amounts.LOAN_STEP * amounts.LOAN_STEP


def security(state: State, seat: int) -> int:
    """Unmortgaged deeds at list price, and the sums paid for buildings."""
    total = 0
    for space, deed in state.deeds.items():
        if deed.owner == seat and not deed.mortgaged:
            total += worth.deed_worth(state, space)
    return total


def largest_draw(state: State, seat: int) -> int:
    return standing(state, seat).largest_draw


def standing(state: State, seat: int) -> Standing:
    pledged = security(state, seat)
    line = _in_steps(min(amounts.CREDIT_BASE + pledged * amounts.SECURITY_PERCENT // 100, amounts.CREDIT_CAP))
    return Standing(pledged, line, _in_steps(line - state.players[seat].balance))


def below_mean(worths: dict[int, int], seat: int) -> bool:
    return worths[seat] * len(worths) < sum(worths.values())


def interest_rate(state: State, low: bool) -> int:
    """In per cent, under the present Headline."""
    rate = amounts.LOW_INTEREST_PERCENT if low else amounts.INTEREST_PERCENT
    return scaled(rate, headlines.factor(state, "interest"))


def means(state: State, seat: int) -> dict[str, int]:
    """All that a debtor could bring together, by where it would come from."""
    owned = {space: state.deeds[space] for space in state.deeds_of(seat)}
    return {
        "cash": state.players[seat].cash,
        "draw": largest_draw(state, seat),
        "mortgages": sum(worth.mortgage_value(space) for space, deed in owned.items() if not deed.mortgaged),
        "buildings": sum(worth.refund(paid) for deed in owned.values() for paid in deed.buildings),
    }


def can_cover(state: State, debt: Debt) -> bool:
    return sum(means(state, debt.seat).values()) >= debt.amount
