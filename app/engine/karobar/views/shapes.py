"""Defines the shape of the views. docs/reference/karobar-api.md says what each field means."""

from msgspec import Struct

from app.engine.contract import Json
from app.engine.karobar.content.numbers import Numbers


class PlayerView(Struct):
    cash: int
    worth: int
    position: int
    nudges: int
    passes: int
    held: bool
    misses: int
    balance: int
    due: int | None
    collection: Json | None
    out: str | None


class DeedView(Struct):
    owner: int
    mortgaged: bool
    buildings: int
    worth: int
    rung: int
    rent: int
    """For a utility, this is what each pip of the dice costs."""
    passages: dict[str, int]


class PublicView(Struct):
    mode: str
    rules: str
    numbers: Numbers
    quarter: int
    quarters: int | None
    final: bool
    last_turn: bool
    headline: str | None
    underdogs: list[int]
    lot: int | None
    first: int
    current: int
    stage: str
    dice: list[int] | None
    question: Json | None
    players: list[PlayerView]
    deeds: dict[str, DeedView]
    offers: list[Json]
    landings: list[int]
    reckoning: list[dict[str, int]] | None


class BankView(Struct):
    security: int
    line: int
    largest_draw: int
    low_rate: bool
    forecast: Json | None
    why_not_borrow: str | None
    why_not_repay: str | None


class PrivateView(Struct):
    envelope: int | str | None
    front_pages: list[str] | None
    plan: list[Json] | None
    plan_costs: Json | None
    bank: BankView | None
    deeds: dict[str, Json]
    may_trade: list[int]
    may_resign: bool
    to_do: list[str]
    sites: list[int]
    routine: Json | None
