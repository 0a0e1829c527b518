"""What a player could borrow and raise (KB-32, KB-39), and at what rate (KB-34)."""

from app.engine.karobar import amounts, headlines, worth
from app.engine.karobar.amounts import scaled
from app.engine.karobar.state import State
from app.engine.karobar.steps import Debt


def _in_steps(amount: int) -> int:
    return max(0, amount) // amounts.LOAN_STEP * amounts.LOAN_STEP


def security(state: State, seat: int) -> int:
    """Unmortgaged deeds at list price, and the sums paid for buildings."""
    spaces = (space for space in state.deeds_of(seat) if not state.deeds[space].mortgaged)
    return sum(worth.deed_worth(state, space) for space in spaces)


def credit_line(state: State, seat: int) -> int:
    line = amounts.CREDIT_BASE + security(state, seat) * amounts.SECURITY_PERCENT // 100
    return _in_steps(min(line, amounts.CREDIT_CAP))


def largest_draw(state: State, seat: int) -> int:
    return _in_steps(credit_line(state, seat) - state.players[seat].balance)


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
