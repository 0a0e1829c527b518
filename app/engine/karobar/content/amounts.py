"""Defines every rupee amount, rate and limit in the game, so that each can be changed in one place."""

from fractions import Fraction

STARTING_CASH = 1_000
PASSING_MERIDIAN = 200
LANDING_ON_MERIDIAN = 300
OPENING_BID = 10
BID_STEP = 10
UNDERDOG_GRANT = 50
CUSTOMS_DUTY = 150
AUDIT_FINE = 100
BOND = 50
FARE = 50
LEVY_PER_BUILDING = 25
LEVY_AT_LEAST = 50
CREDIT_BASE = 200
CREDIT_CAP = 1_500
LOAN_STEP = 100
TOKEN_VALUE = 50  # A Nudge or a Customs Pass counts for this in judging a deal.

AIRPORT_PRICE = 200
UTILITY_PRICE = 160
AIRPORT_RENTS = (30, 60, 120, 200)
UTILITY_MULTIPLES = (6, 12)

# Each Circuit has its building cost, and then its cities' prices in board order.
CIRCUIT_PRICES = {
    "harbour-towns": (50, (60, 80)),
    "heritage-cities": (60, (100, 100, 120)),
    "sunlit-coasts": (80, (140, 140, 160)),
    "festival-cities": (100, (180, 180, 200)),
    "tech-hubs": (120, (220, 220, 240)),
    "grand-capitals": (140, (260, 260, 280)),
    "trade-capitals": (160, (300, 300, 320)),
    "global-capitals": (200, (360, 400)),
}

DISPATCH_SUMS = {
    "export-order": 150,
    "dividend": 100,
    "tax-refund": 50,
    "wedding-gifts": 20,
    "rent-review": 10,
    "legal-fees": 100,
    "excess-baggage": 40,
    "monsoon-repairs": 20,
    "diwali-sweets": 25,
}

BASE_RENT_PERCENT = 10
CIRCUIT_MULTIPLE = 2
BUILDING_MULTIPLES = (6, 18, 45)  # These are for a Shop, a Block and a Tower.
COMMISSION_PERCENT = 10
REFUND_PERCENT = 50
MORTGAGE_PERCENT = 50
LIFT_PERCENT = 110  # This is a share of the mortgage, not of the price.
BANK_BUYS_PERCENT = 70
BANK_BUYS_MORTGAGED_PERCENT = 20
SECURITY_PERCENT = 50
LOAN_FEE_PERCENT = 5
INTEREST_PERCENT = 8
LOW_INTEREST_PERCENT = 2

LOAN_QUARTERS = 6
MAX_NUDGES = 3
MAX_MISSES = 2
MAX_LANDINGS = 5
LOPSIDED_RATIO = 3
AVERAGE_ROLL = 7


def scaled(amount: int, factor: Fraction | int) -> int:
    """Multiplies an amount, to the nearest rupee with halves up (KB-1)."""
    if factor == 1:
        return amount
    return (2 * amount * factor.numerator + factor.denominator) // (2 * factor.denominator)


def percent(amount: int, rate: int) -> int:
    """Takes a percentage, to the nearest rupee with halves up (KB-1)."""
    return (amount * rate + 50) // 100


def rupees(amount: int) -> str:
    """Writes an amount the Indian way, as in ₹1,00,000."""
    digits = str(amount)
    groups = [digits[-3:]] + [digits[max(0, end - 2) : end] for end in range(len(digits) - 3, 0, -2)]
    return "₹" + ",".join(reversed(groups))
