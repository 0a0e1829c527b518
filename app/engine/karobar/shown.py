"""The shape of the views. docs/karobar-api.md says what each field means."""

from msgspec import Struct

from app.engine.contract import Json


class PlayerShown(Struct):
    cash: int
    worth: int
    position: int
    nudges: int
    passes: int
    held: bool
    misses: int
    balance: int
    due: int | None
    out: str | None


class DeedShown(Struct):
    owner: int
    mortgaged: bool
    buildings: int
    worth: int
    rung: int
    rent: int
    """For a utility, what each pip of the dice costs."""
    passages: dict[str, int]


class Public(Struct):
    mode: str
    quarter: int
    quarters: int | None
    final: bool
    headline: str | None
    underdogs: list[int]
    first: int
    current: int
    stage: str
    dice: list[int] | None
    question: Json | None
    players: list[PlayerShown]
    deeds: dict[str, DeedShown]
    offers: list[Json]
    landings: list[int]
    reckoning: list[dict[str, int]] | None


class BankShown(Struct):
    security: int
    line: int
    largest_draw: int
    low_rate: bool
    forecast: Json | None
    why_not_borrow: str | None
    why_not_repay: str | None


class Private(Struct):
    envelope: int | str | None
    front_pages: list[str] | None
    plan: list[Json] | None
    bank: BankShown | None
    deeds: dict[str, Json]
    may_trade: list[int]
    may_resign: bool
